package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.Finding;
import java.util.Optional;

/** How binary operators group, and which may meet ("Operator Precedence and Associativity"). */
final class Precedence {
  private static final int COMPARISON = 2;
  private static final int BITWISE = 3;
  private static final int SHIFT = 4;

  private Precedence() {}

  /** Where WGSL defines no order, this is the one that authors usually mean. */
  static int of(Operator operator) {
    return switch (operator) {
      case LOGICAL_OR -> 0;
      case LOGICAL_AND -> 1;
      case AND, OR, XOR -> BITWISE;
      case SHIFT_LEFT, SHIFT_RIGHT -> SHIFT;
      case ADD, SUBTRACT -> 5;
      case MULTIPLY, DIVIDE, REMAINDER -> 6;
      default -> COMPARISON;
    };
  }

  static Optional<Finding> refuseMixing(Expression.Binary outer) {
    Expression.Binary inner =
        outer.left() instanceof Expression.Binary left
                && !mayContain(outer.operator(), left.operator())
            ? left
            : outer.right() instanceof Expression.Binary right
                    && !mayContain(outer.operator(), right.operator())
                ? right
                : null;
    if (inner == null) {
      return Optional.empty();
    }
    Expression.Binary first = inner.sign().start() < outer.sign().start() ? inner : outer;
    Expression.Binary second = inner.sign().start() < outer.sign().start() ? outer : inner;
    Finding finding =
        SyntaxProblem.MIXED_OPERATORS.at(
            first.sign().to(second.sign()), first.operator(), second.operator());
    return Optional.of(Repairs.wrapping(finding, "Add parentheses", inner.span(), "(", ")"));
  }

  private static boolean mayContain(Operator outer, Operator inner) {
    return switch (of(outer)) {
      case 0, 1 -> inner == outer || (of(inner) >= COMPARISON && of(inner) != BITWISE);
      case COMPARISON -> of(inner) >= SHIFT;
      case BITWISE -> inner == outer;
      case SHIFT -> false;
      default -> true;
    };
  }
}
