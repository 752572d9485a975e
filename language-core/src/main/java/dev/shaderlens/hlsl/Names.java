package dev.shaderlens.hlsl;

import dev.shaderlens.text.Resources;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives things names that HLSL accepts and that nothing else in scope has. */
final class Names {
  private static final Set<String> RESERVED =
      Set.of(Resources.text(Names.class, "reserved.txt").split("\\s+"));
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "(bool|dword|half|double|(min1[026])?(float|u?int)((8|16|32|64)_t)?)([1-4](x[1-4])?)?"
              + "|(RW|RasterizerOrdered)?(Texture(\\dD|Cube)\\w*|(ByteAddress|Structured)?Buffer)"
              + "|tex(\\dD|CUBE)(bias|grad|lod|proj)?|(Wave|Quad|Interlocked)[A-Z]\\w*|\\w*MemoryBarrier\\w*");

  private final @Nullable Names outer;
  private final Map<Object, String> given = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** What inner scopes have taken, and would hide. */
  private final Set<String> usedInside = new HashSet<>();

  private final Map<String, Integer> lastSuffix = new HashMap<>();

  Names(@Nullable Names outer) {
    this.outer = outer;
  }

  /** The name of a thing, chosen now if it has none yet. */
  String of(Object thing, String wish) {
    return given.computeIfAbsent(thing, _ -> fresh(wish));
  }

  String fresh(String wish) {
    String stem = wish.isEmpty() ? "v" : wish.replaceAll("\\W", "u").replaceAll("__+", "_");
    String name = RESERVED.contains(stem) || BUILT_IN.matcher(stem).matches() ? "my_" + stem : stem;
    String candidate = wish.isEmpty() ? name + lastSuffix.merge(name, 1, Integer::sum) : name;
    while (isTaken(candidate)) {
      candidate = name + "_" + lastSuffix.merge(name, 1, Integer::sum);
    }
    taken.add(candidate);
    if (outer != null) {
      outer.usedInside.add(candidate);
    }
    return candidate;
  }

  private boolean isTaken(String name) {
    return taken.contains(name) || (outer == null ? usedInside : outer.taken).contains(name);
  }
}
