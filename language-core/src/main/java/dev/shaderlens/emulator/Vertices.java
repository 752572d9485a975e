package dev.shaderlens.emulator;

import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a vertex shader gave for each vertex: a word for each port. */
final class Vertices {
  private final List<Port> ports;
  private final Map<Object, Integer> slots = new HashMap<>();
  private final int[] words;

  /** All that a vertex output and a fragment input must agree on. */
  private record Place(int location, int component) {}

  Vertices(List<Port> ports, int[] words) {
    this.ports = ports;
    this.words = words;
    IntStream.range(0, ports.size()).forEach(slot -> slots.put(key(ports.get(slot)), slot));
  }

  List<Port> clipDistances() {
    return ports.stream()
        .filter(
            port -> port instanceof Port.Fixed fixed && fixed.builtIn() == BuiltIn.CLIP_DISTANCE)
        .toList();
  }

  /** Zero for a port that the vertex shader lacks. */
  int bits(int vertex, Port port) {
    Integer slot = slots.get(key(port));
    return slot == null ? 0 : words[vertex * ports.size() + slot];
  }

  float number(int vertex, Port port) {
    return Float.intBitsToFloat(bits(vertex, port));
  }

  private static Object key(Port port) {
    return port instanceof Port.Located located
        ? new Place(located.location(), located.component())
        : port;
  }
}
