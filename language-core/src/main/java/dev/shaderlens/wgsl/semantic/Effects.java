package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.type.Stage;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What calling a function does, its callees included.
 *
 * @param globals the module's variables that it names
 * @param pointers what it does through each pointer parameter, by position
 * @param restrictions what in it only some stages may do
 */
record Effects(
    Map<String, Use> globals, Map<Integer, Use> pointers, List<Restriction> restrictions) {
  static final Effects NONE = new Effects(Map.of(), Map.of(), List.of());

  /** What is done to a variable. {@code viewedBytes} is how much of a buffer is viewed. */
  record Use(Symbol.Variable variable, boolean reads, boolean writes, long viewedBytes) {
    Use and(Use other) {
      return new Use(
          variable,
          reads || other.reads,
          writes || other.writes,
          Math.max(viewedBytes, other.viewedBytes));
    }

    boolean conflictsWith(Use other) {
      return (writes && (other.reads || other.writes)) || (reads && other.writes);
    }
  }

  record Restriction(Place.Anchor place, String what, Set<Stage> stages) {}
}
