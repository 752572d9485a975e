package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What the variables hold at one point of one path through a shader. */
final class State {
  // The order is kept, so that the same shader always gives the same kernels.
  private final Map<Variable, Scalars> contents = new LinkedHashMap<>();

  Scalars get(Variable variable) {
    return contents.getOrDefault(variable, variable.unassigned());
  }

  void set(Variable variable, Scalars value) {
    contents.put(variable, value);
  }

  void forget(Variable variable) {
    contents.remove(variable);
  }

  State copy() {
    State copy = new State();
    copy.contents.putAll(contents);
    return copy;
  }

  /** Takes on the contents of another state in the lanes where a condition holds. */
  void merge(Value condition, State other) {
    other
        .contents
        .keySet()
        .forEach(variable -> contents.putIfAbsent(variable, variable.unassigned()));
    contents.replaceAll((variable, mine) ->
        mine.equals(other.get(variable)) ? mine : other.get(variable).where(condition, mine));
  }

  /** Replaces the values of the variables that have changed since an earlier state. */
  void replaceChanged(State earlier, UnaryOperator<Value> replacement) {
    contents.replaceAll(
        (variable, value) -> value.equals(earlier.get(variable)) ? value : value.map(replacement));
  }
}
