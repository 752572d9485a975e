package dev.shaderlens.emulator.resource;

/** Something that can be bound to a shader. */
public sealed interface Resource permits Buffer, Image, Sampler, Resource.SampledImage {
  /** GLSL's combined image sampler. */
  record SampledImage(Image image, Sampler sampler) implements Resource {}
}
