package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which values and points of control of one function depend on which others. A node varies among
 * invocations if it can be reached from a source of variation.
 */
final class UniformityGraph {
  /** A value or a point of control. Those with a label are steps in the chain that authors see. */
  static final class Node {
    private final @Nullable Span span;
    private final @Nullable Supplier<String> label;
    private final List<Node> dependents = new ArrayList<>(2);
    private @Nullable Node cause;
    private int reachedIn;

    Node() {
      this(null, null);
    }

    Node(@Nullable Span span, @Nullable Supplier<String> label) {
      this.span = span;
      this.label = label;
    }

    Node dependOn(@Nullable Node other) {
      if (other != null) {
        other.dependents.add(this);
      }
      return this;
    }
  }

  /** A long chain is shown by its two ends. */
  private static final int LONGEST_CHAIN = 8;

  private int search;

  /** A node that varies if either does. */
  @SuppressWarnings("ReferenceEquality") // Nodes have identity.
  static Node join(Node first, Node second) {
    return first == second ? first : new Node().dependOn(first).dependOn(second);
  }

  /** Finds all that depends on a source, for {@link #reached} and {@link #explain}. */
  void spreadFrom(Node source) {
    search++;
    source.reachedIn = search;
    source.cause = null;
    Deque<Node> pending = new ArrayDeque<>();
    for (Node node = source; node != null; node = pending.poll()) {
      for (Node dependent : node.dependents) {
        if (dependent.reachedIn != search) {
          dependent.reachedIn = search;
          dependent.cause = node;
          pending.add(dependent);
        }
      }
    }
  }

  boolean reached(Node node) {
    return node.reachedIn == search;
  }

  /** Adds the shortest chain from the source to a node that it reached. */
  Finding explain(Finding finding, Node end) {
    List<Finding.Note> chain = new ArrayList<>();
    for (Node node = end; node != null; node = node.cause) {
      if (node.span != null && node.label != null) {
        chain.add(new Finding.Note(node.span, node.label.get()));
      }
    }
    if (chain.size() > LONGEST_CHAIN) {
      chain.subList(LONGEST_CHAIN / 2, chain.size() - LONGEST_CHAIN / 2).clear();
    }
    Finding explained = finding;
    for (Finding.Note note : chain.reversed()) {
      explained = explained.note(note.place(), note.message());
    }
    return explained;
  }
}
