package dev.shaderlens.ide.format;

import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gathers tokens into their brackets. They balance, because broken declarations are single tokens.
 */
final class Nesting {
  private static final Pattern HAS_ROWS = Pattern.compile("mat\\d.*|(float|half)\\dx\\d|array|]");

  private final List<Node.Leaf> leaves;
  private int next;

  private Nesting(List<Node.Leaf> leaves) {
    this.leaves = leaves;
  }

  /** Fails rather than leave a token out, which would lose the author's text. */
  static List<Node> of(List<Node.Leaf> leaves) {
    Nesting nesting = new Nesting(leaves);
    List<Node> nodes = nesting.nodes();
    if (nesting.next < leaves.size()) {
      throw new IllegalStateException("Unbalanced brackets at " + leaves.get(nesting.next).token());
    }
    return nodes;
  }

  private List<Node> nodes() {
    List<Node> nodes = new ArrayList<>();
    while (next < leaves.size() && !leaves.get(next).token().closes()) {
      Node.Leaf leaf = leaves.get(next++);
      nodes.add(leaf.token().opens() ? group(leaf, nodes) : leaf);
    }
    return nodes;
  }

  private Node group(Node.Leaf open, List<Node> before) {
    List<Node> inner = nodes();
    Node.Leaf close = leaves.get(next++);
    Token callee = callee(before);
    boolean isList = open.is("(") && callee != null;
    if (isList && !inner.isEmpty() && inner.getLast().is(",")) {
      inner.removeLast();
    }
    boolean hasRows =
        callee != null && isList && hasBreak(inner) && HAS_ROWS.matcher(callee.text()).matches();
    boolean brokenBlock =
        open.is("{")
            && (close.breaks() > 0 || hasBreak(inner) || inner.stream().anyMatch(n -> n.is("{")));
    int width =
        hasRows || brokenBlock
            ? Node.UNBOUNDED
            : Math.min(open.width() + Node.widthOf(inner) + close.width(), Node.UNBOUNDED);
    return new Node.Group(open, inner, close, isList, hasRows, width);
  }

  private static boolean hasBreak(List<Node> nodes) {
    return nodes.stream().anyMatch(node -> node.first().breaks() > 0);
  }

  /** What a parenthesis after these nodes would call. */
  private static @Nullable Token callee(List<Node> before) {
    if (before.isEmpty()) {
      return null;
    }
    if (before.getLast() instanceof Node.Group group) {
      return group.is("[")
          ? group.close().token()
          : group.is("<") ? callee(before.subList(0, before.size() - 1)) : null;
    }
    Token last = before.getLast().first().token();
    return last.kind() == Token.Kind.NAME ? last : null;
  }
}
