package dev.shaderlens.emulator.resource;

import java.util.List;

/**
 * How a texture is filtered and what lies beyond its edges.
 *
 * @param comparison used by depth comparisons only
 */
public record Sampler(
    Filter magnify,
    Filter minify,
    Filter mipmap,
    Address u,
    Address v,
    Address w,
    Comparison comparison)
    implements Resource {

  /** How neighbouring texels, or levels, are combined. */
  public enum Filter {
    NEAREST,
    LINEAR
  }

  /** What a coordinate outside the texture reads. The border is transparent black. */
  public enum Address {
    CLAMP_TO_EDGE,
    REPEAT,
    MIRROR_REPEAT,
    CLAMP_TO_BORDER
  }

  public static Sampler of(Filter filter, Address address) {
    return new Sampler(filter, filter, filter, address, address, address, Comparison.LESS_EQUAL);
  }

  public Sampler comparing(Comparison with) {
    return new Sampler(magnify, minify, mipmap, u, v, w, with);
  }

  public Address address(int axis) {
    return List.of(u, v, w).get(axis);
  }
}
