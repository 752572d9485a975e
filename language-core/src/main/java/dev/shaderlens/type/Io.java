package dev.shaderlens.type;

import org.jspecify.annotations.Nullable;

/**
 * How a value crosses between stages: the attributes of a parameter, result, member or variable.
 *
 * @param builtin the built-in value, by its WGSL name
 * @param interpolation {@code perspective}, {@code linear} or {@code flat}
 * @param sampling {@code center}, {@code centroid}, {@code sample}, {@code first} or {@code either}
 * @param depthMode {@code less} or {@code greater}, on {@code frag_depth}
 */
public record Io(
    @Nullable Integer location,
    @Nullable Integer blendSource,
    @Nullable String builtin,
    @Nullable String interpolation,
    @Nullable String sampling,
    @Nullable String depthMode,
    boolean invariant) {
  public static final Io NONE = new Io(null, null, null, null, null, null, false);

  public static Io ofLocation(int location) {
    return new Io(location, null, null, null, null, null, false);
  }

  public static Io ofBuiltin(String builtin) {
    return new Io(null, null, builtin, null, null, null, false);
  }
}
