package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import org.jspecify.annotations.Nullable;

/** How binary operators group, and which may meet ("Operator Precedence and Associativity"). */
public final class Precedence {
  private enum Level {
    LOGICAL_OR,
    LOGICAL_AND,
    OR,
    XOR,
    AND,
    EQUALITY,
    ORDER,
    SHIFT,
    SUM,
    PRODUCT;

    boolean isBitwise() {
      return this == OR || this == XOR || this == AND;
    }

    boolean isComparison() {
      return this == EQUALITY || this == ORDER;
    }
  }

  private Precedence() {}

  /** Where WGSL defines no order, this is that of C, which wgpu follows. */
  static int of(Operator operator) {
    return level(operator).ordinal();
  }

  private static Level level(Operator operator) {
    return switch (operator) {
      case LOGICAL_OR -> Level.LOGICAL_OR;
      case LOGICAL_AND -> Level.LOGICAL_AND;
      case OR -> Level.OR;
      case XOR -> Level.XOR;
      case AND -> Level.AND;
      case EQUAL, NOT_EQUAL -> Level.EQUALITY;
      case SHIFT_LEFT, SHIFT_RIGHT -> Level.SHIFT;
      case ADD, SUBTRACT -> Level.SUM;
      case MULTIPLY, DIVIDE, REMAINDER -> Level.PRODUCT;
      default -> Level.ORDER;
    };
  }

  /** The error if an operand of {@code outer} needs parentheses. */
  public static @Nullable Finding refuseMixing(Expression.Binary outer) {
    Expression.Binary left = misfit(outer, outer.left());
    Expression.Binary inner = left != null ? left : misfit(outer, outer.right());
    if (inner == null) {
      return null;
    }
    Expression.Binary first = left != null ? inner : outer;
    Expression.Binary second = left != null ? outer : inner;
    Finding finding =
        SyntaxProblem.MIXED_OPERATORS.at(
            first.sign().to(second.sign()), first.operator(), second.operator());
    return Repairs.wrapping(finding, "Add parentheses", meant(outer, inner), "(", ")");
  }

  /** Whatever C says, the author of {@code a & b == 0} means to compare the masked value. */
  private static Span meant(Expression.Binary outer, Expression.Binary inner) {
    if (!level(outer.operator()).isBitwise() || compares(outer.left()) == compares(outer.right())) {
      return inner.span();
    }
    return compares(outer.left())
        ? new Span(((Expression.Binary) outer.left()).right().span().start(), outer.span().end())
        : new Span(outer.span().start(), ((Expression.Binary) outer.right()).left().span().end());
  }

  private static boolean compares(Expression operand) {
    return operand instanceof Expression.Binary binary && level(binary.operator()).isComparison();
  }

  private static Expression.@Nullable Binary misfit(Expression.Binary outer, Expression operand) {
    return operand instanceof Expression.Binary inner
            && !mayContain(level(outer.operator()), level(inner.operator()))
        ? inner
        : null;
  }

  private static boolean mayContain(Level outer, Level inner) {
    return switch (outer) {
      case LOGICAL_OR, LOGICAL_AND -> inner == outer || inner.compareTo(Level.EQUALITY) >= 0;
      case OR, XOR, AND -> inner == outer;
      case EQUALITY, ORDER -> !inner.isComparison();
      case SHIFT -> false;
      case SUM, PRODUCT -> true;
    };
  }
}
