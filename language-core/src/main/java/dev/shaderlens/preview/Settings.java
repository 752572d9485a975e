package dev.shaderlens.preview;

import dev.shaderlens.model.Expr;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The choices that a scene is compiled with.
 *
 * @param entry the fragment or compute entry point to show; by default the first
 * @param vertexEntry the vertex entry point; by default the first that feeds the fragment stage
 * @param overrides by name or by {@code @id}; one that has no default starts as 1
 * @param watched an expression to name for the inspector, as {@code PipelineOptions} describes
 */
public record Settings(
    @Nullable String entry,
    @Nullable String vertexEntry,
    Map<String, Double> overrides,
    @Nullable Expr watched) {
  public static final Settings DEFAULT = new Settings(null, null, Map.of());

  public Settings(
      @Nullable String entry, @Nullable String vertexEntry, Map<String, Double> overrides) {
    this(entry, vertexEntry, overrides, null);
  }
}
