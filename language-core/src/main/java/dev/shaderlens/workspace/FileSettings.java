package dev.shaderlens.workspace;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code shaderlens.json} says about one file.
 *
 * @param preludes the files to place before it
 * @param flags the conditions that have a value
 * @param constants the values of overrides, and of constants that the host supplies
 */
public record FileSettings(
    List<Prelude> preludes,
    @Nullable String kind,
    @Nullable Playground playground,
    Map<String, Boolean> flags,
    Map<String, Double> constants,
    Map<String, List<Double>> uniforms,
    Map<String, Path> textures) {

  public static final FileSettings NONE =
      new FileSettings(List.of(), null, null, Map.of(), Map.of(), Map.of(), Map.of());

  /** A file, and where the configuration names it. */
  public record Prelude(Path path, Origin named) {}

  /** These settings, with start values for the uniforms that they give none. */
  public FileSettings withDefaults(Map<String, List<Double>> startValues) {
    return new FileSettings(
        preludes, kind, playground, flags, constants, merged(startValues, uniforms), textures);
  }

  /** These settings, and over them those of a later rule. */
  FileSettings then(FileSettings later) {
    return new FileSettings(
        Stream.concat(preludes.stream(), later.preludes.stream()).toList(),
        later.kind == null ? kind : later.kind,
        later.playground == null ? playground : later.playground,
        merged(flags, later.flags),
        merged(constants, later.constants),
        merged(uniforms, later.uniforms),
        merged(textures, later.textures));
  }

  private static <V> Map<String, V> merged(Map<String, V> first, Map<String, V> second) {
    Map<String, V> all = new LinkedHashMap<>(first);
    all.putAll(second);
    return all;
  }
}
