package dev.shaderlens.lower;

import dev.shaderlens.model.Symbol;
import java.util.Map;
import java.util.Set;

/**
 * What is chosen when a pipeline is created.
 *
 * @param entries the entry points to compile; all of them if this is empty
 * @param constants the values of overrides, by name or by {@code @id}
 */
public record PipelineOptions(Set<String> entries, Map<String, Double> constants) {
  public static final PipelineOptions DEFAULT = new PipelineOptions(Set.of(), Map.of());

  /** Whether the key of a constant stands for this override. */
  public static boolean names(String key, Symbol.Variable override) {
    Integer id = override.decorations().id();
    return key.equals(override.name()) || (id != null && key.equals(id.toString()));
  }

  public boolean includes(String entry) {
    return entries.isEmpty() || entries.contains(entry);
  }
}
