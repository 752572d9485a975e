package dev.shaderlens.emulator;

import dev.shaderlens.emulator.translate.Port;
import java.util.List;
import java.util.stream.IntStream;

/** What a vertex shader gave for each vertex of each instance: a word for each port. */
record Vertices(List<Port> ports, int[] words) {
  /** Where a port is among a vertex's words, or -1. Only the location and component must match. */
  int find(Port wanted) {
    return IntStream.range(0, ports.size())
        .filter(
            i ->
                (ports.get(i) instanceof Port.Located mine && wanted instanceof Port.Located other)
                    ? mine.location() == other.location() && mine.component() == other.component()
                    : ports.get(i).equals(wanted))
        .findFirst()
        .orElse(-1);
  }

  int bits(int vertex, int slot) {
    return slot < 0 ? 0 : words[vertex * ports.size() + slot];
  }

  float number(int vertex, int slot) {
    return Float.intBitsToFloat(bits(vertex, slot));
  }
}
