package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a function's variables hold, and its pointer parameters point at, as its code is followed.
 */
final class UniformMemory {
  /** By position: what each pointer parameter points at when the function returns. */
  final Map<Integer, Node> pointees = new HashMap<>();

  /** By ordinal: the index of each variable in {@link #contents}. */
  private final int[] slots;

  private Node[] contents = new Node[0];

  UniformMemory(int locals) {
    this.slots = new int[locals];
  }

  void add(Symbol.Variable variable, Node first) {
    slots[variable.local()] = contents.length;
    contents = Arrays.copyOf(contents, contents.length + 1);
    set(variable, first);
  }

  void addPointer(Symbol.Variable parameter, Node first) {
    add(parameter, first);
    pointees.put(parameter.local(), new Node());
  }

  Node get(Symbol.Variable variable) {
    return contents[slots[variable.local()]];
  }

  void set(Symbol.Variable variable, Node value) {
    contents[slots[variable.local()]] = value;
  }

  Node[] snapshot() {
    return contents.clone();
  }

  /** Goes back to a snapshot. Variables declared since then keep their slots. */
  void restore(Node[] snapshot) {
    System.arraycopy(snapshot, 0, contents, 0, snapshot.length);
  }

  /** Goes on from a point that all these snapshots lead to. */
  void merge(List<Node[]> snapshots) {
    for (int slot = 0; slot < contents.length; slot++) {
      Node merged = null;
      for (Node[] snapshot : snapshots) {
        if (slot < snapshot.length) {
          merged = merged == null ? snapshot[slot] : UniformityGraph.join(merged, snapshot[slot]);
        }
      }
      contents[slot] = merged == null ? contents[slot] : merged;
    }
  }

  /** Gives each variable a node that later turns of a loop can feed. */
  Node[] enterLoop() {
    Arrays.setAll(contents, slot -> new Node().dependOn(contents[slot]));
    return snapshot();
  }

  void repeatLoop(Node[] entries) {
    for (int slot = 0; slot < entries.length; slot++) {
      entries[slot].dependOn(contents[slot]);
    }
  }

  void leaveFunction() {
    pointees.forEach((position, node) -> node.dependOn(contents[slots[position]]));
  }
}
