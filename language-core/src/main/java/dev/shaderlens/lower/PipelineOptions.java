package dev.shaderlens.lower;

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

  public boolean includes(String entry) {
    return entries.isEmpty() || entries.contains(entry);
  }
}
