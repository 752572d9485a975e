package dev.shaderlens.hlsl;

import dev.shaderlens.constant.Operator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text of an expression.
 *
 * @param binding how tightly its outermost operator binds
 * @param scalar the scalar that it repeats, if that is all it does
 */
record Snippet(String text, int binding, @Nullable Snippet scalar) {
  static final int CONDITIONAL = 0;
  static final int PREFIX = 11;
  static final int PRIMARY = 12;

  static Snippet primary(String text) {
    return new Snippet(text, PRIMARY, null);
  }

  static Snippet prefix(String operator, Snippet operand) {
    return new Snippet(operator + operand.within(PRIMARY), PREFIX, null);
  }

  static Snippet splat(String type, Snippet scalar) {
    return new Snippet("(" + type + ")" + scalar.within(PRIMARY), PREFIX, scalar);
  }

  static Snippet call(String function, List<Snippet> arguments) {
    return primary(function + "(" + join(arguments) + ")");
  }

  static String join(List<Snippet> snippets) {
    return snippets.stream().map(Snippet::text).collect(Collectors.joining(", "));
  }

  /** HLSL spreads a scalar over a vector by itself, so one side need not say so. */
  static Snippet infix(Snippet left, Operator operator, Snippet right) {
    Snippet second = Objects.requireNonNullElse(right.scalar, right);
    Snippet first = right.scalar == null ? Objects.requireNonNullElse(left.scalar, left) : left;
    int binding = binding(operator);
    // Few readers know how the bit operators rank, so their operands get parentheses.
    boolean bits =
        operator.isShift()
            || operator == Operator.AND
            || operator == Operator.OR
            || operator == Operator.XOR;
    int before = bits && first.binding != binding ? PREFIX : binding;
    return new Snippet(
        first.within(before) + " " + operator + " " + second.within(bits ? PREFIX : binding + 1),
        binding,
        null);
  }

  Snippet suffixed(String suffix) {
    return primary(within(PRIMARY) + suffix);
  }

  /** The text, in parentheses if it binds less tightly than this. */
  String within(int least) {
    return binding < least ? "(" + text + ")" : text;
  }

  private static int binding(Operator operator) {
    return switch (operator) {
      case LOGICAL_OR -> 1;
      case LOGICAL_AND -> 2;
      case OR -> 3;
      case XOR, LOGICAL_XOR -> 4;
      case AND -> 5;
      case EQUAL, NOT_EQUAL -> 6;
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> 7;
      case SHIFT_LEFT, SHIFT_RIGHT -> 8;
      case ADD, SUBTRACT -> 9;
      case MULTIPLY, DIVIDE, REMAINDER -> 10;
      case NEGATE, NOT, COMPLEMENT -> PREFIX;
    };
  }
}
