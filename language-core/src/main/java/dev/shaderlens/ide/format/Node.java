package dev.shaderlens.ide.format;

import dev.shaderlens.text.Token;
import java.util.List;

/** A token, or a pair of brackets with what is between them. */
sealed interface Node {
  /** Wider than any page: what has it cannot be written on one line. */
  int UNBOUNDED = 1 << 20;

  Leaf first();

  /** The columns that this takes on one line, with the space before it. */
  int width();

  default boolean is(String spelling) {
    return first().token.is(spelling);
  }

  /** Whether this is a comment that something cannot follow on its line. */
  default boolean isRemark() {
    return first().remark;
  }

  /**
   * A token.
   *
   * @param breaks how many line breaks the author put before it
   * @param spaced whether a space comes before it, unless it starts a line
   * @param binary whether it is an operator between two operands
   */
  record Leaf(Token token, int breaks, boolean remark, boolean spaced, boolean binary)
      implements Node {
    @Override
    public Leaf first() {
      return this;
    }

    @Override
    public int width() {
      return isRemark() ? UNBOUNDED : token.text().length() + (spaced ? 1 : 0);
    }
  }

  /**
   * Brackets.
   *
   * @param isList whether they hold arguments or parameters
   * @param hasRows whether the author's line breaks in them mean something, as in a matrix
   */
  record Group(Leaf first, List<Node> inner, Leaf close, boolean isList, boolean hasRows, int width)
      implements Node {}

  static int widthOf(List<Node> nodes) {
    int width = 0;
    for (Node node : nodes) {
      width = Math.min(width + node.width(), UNBOUNDED);
    }
    return width;
  }
}
