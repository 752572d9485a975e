package dev.shaderlens.emulator.resource;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The resources of a draw or dispatch. Only those that the entry point uses need be bound. */
public final class Bindings {
  /** Where a resource is bound. */
  public record Slot(int group, int binding) {
    public static final Slot PUSH_CONSTANTS = new Slot(-1, -1);

    @Override
    public String toString() {
      return equals(PUSH_CONSTANTS)
          ? "the push constants"
          : "group " + group + ", binding " + binding;
    }
  }

  private final Map<Slot, Resource> resources = new HashMap<>();

  public Bindings bind(int group, int binding, Resource resource) {
    return bind(new Slot(group, binding), resource);
  }

  public Bindings bind(Slot slot, Resource resource) {
    resources.put(slot, resource);
    return this;
  }

  public Bindings pushConstants(Buffer buffer) {
    return bind(Slot.PUSH_CONSTANTS, buffer);
  }

  /** The buffer at a slot, or the one that holds the texels of the image there. */
  public Buffer buffer(Slot slot) {
    return resources.get(slot) instanceof Buffer buffer ? buffer : image(slot).buffer();
  }

  public Image image(Slot slot) {
    return switch (resources.get(slot)) {
      case Image image -> image;
      case Resource.SampledImage sampled -> sampled.image();
      case null, default -> throw missing("buffer or image", slot);
    };
  }

  public Sampler sampler(Slot slot) {
    return switch (resources.get(slot)) {
      case Sampler sampler -> sampler;
      case Resource.SampledImage sampled -> sampled.sampler();
      case null, default -> throw missing("sampler", slot);
    };
  }

  /**
   * What compiled code depends on: formats, sampler states and whether there are mipmaps. Bindings
   * with equal traits can share it, whatever their sizes and contents.
   */
  public Map<Slot, List<Object>> traits() {
    Map<Slot, List<Object>> traits = new HashMap<>();
    resources.forEach((slot, resource) -> traits.put(slot, traits(resource)));
    return traits;
  }

  private static List<Object> traits(Resource resource) {
    return switch (resource) {
      case Buffer _ -> List.of();
      case Image image -> List.of(image.format(), image.levels().size() > 1, image.samples());
      case Sampler sampler -> List.of(sampler);
      case Resource.SampledImage(Image image, Sampler sampler) -> List.of(traits(image), sampler);
    };
  }

  private static EmulatorException missing(String what, Slot slot) {
    return new EmulatorException("the shader needs a " + what + " at " + slot);
  }
}
