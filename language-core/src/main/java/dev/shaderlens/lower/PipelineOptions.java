package dev.shaderlens.lower;

import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is chosen when a pipeline is created.
 *
 * @param entries the entry points to compile; all of them if this is empty
 * @param constants the values of overrides, by name or by {@code @id}
 * @param watched an expression whose value is named {@link #WATCHED} in the debug information
 */
public record PipelineOptions(
    Set<String> entries, Map<String, Double> constants, @Nullable Expr watched) {
  /** No source can declare this name. */
  public static final String WATCHED = "(watched)";

  public static final PipelineOptions DEFAULT = new PipelineOptions(Set.of(), Map.of());

  public PipelineOptions(Set<String> entries, Map<String, Double> constants) {
    this(entries, constants, null);
  }

  /** Whether the key of a constant stands for this override. */
  public static boolean names(String key, Symbol.Variable override) {
    Integer id = override.decorations().id();
    return key.equals(override.name()) || (id != null && key.equals(id.toString()));
  }

  public boolean includes(String entry) {
    return entries.isEmpty() || entries.contains(entry);
  }
}
