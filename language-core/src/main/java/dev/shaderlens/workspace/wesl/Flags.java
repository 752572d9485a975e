package dev.shaderlens.workspace.wesl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A value for every flag.
 *
 * @param otherwise the value of those that are not fixed
 * @param splicesBlocks whether a conditional block loses its braces, and so its scope, as in
 *     wesl-rs
 */
record Flags(Map<String, Boolean> fixed, boolean otherwise, boolean splicesBlocks) {
  /** Of a condition with more open flags than this, only the first are tried both ways. */
  private static final int MOST_TRIED = 10;

  boolean isOn(String flag) {
    return fixed.getOrDefault(flag, otherwise);
  }

  /** These flags with a condition's own fixed too, so that it has the wanted value if it can. */
  Flags making(Condition condition, boolean wanted) {
    List<String> open =
        condition
            .flags()
            .distinct()
            .filter(flag -> !fixed.containsKey(flag))
            .limit(MOST_TRIED)
            .toList();
    for (int flipped = 0; flipped < 1 << open.size(); flipped++) {
      Map<String, Boolean> values = new HashMap<>(fixed);
      for (int i = 0; i < open.size(); i++) {
        values.put(open.get(i), otherwise == ((flipped >> i & 1) == 0));
      }
      Flags candidate = new Flags(values, otherwise, splicesBlocks);
      if (condition.holds(candidate) == wanted) {
        return candidate;
      }
    }
    return this;
  }
}
