package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.sksl.intrinsic.SkslConstants;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations that Skia reduces to a constant, or to one of their operands. */
final class Folding {
  private Folding() {}

  static Expr fold(Context context, Expr operation, Operator operator) {
    List<Value> values = Expressions.values(operation.operands());
    if (values == null && operation.op() instanceof Op.Unary) {
      return unary(operation);
    }
    if (operation.type() instanceof Type.Vector && needsScalars(operator)) {
      return operation;
    }
    Value value =
        values != null
            ? SkslConstants.operate(operator, operation.type(), values)
            : absorbed(operation, operator);
    for (int i = 0; values == null && value == null && i < operation.operands().size(); i++) {
      if (isNeutral(operation, operator, i)) {
        return only(context, operation, 1 - i);
      }
    }
    return Expressions.pure(
        operation.span(), operation.type(), value, operation.op(), operation.operands());
  }

  private static boolean needsScalars(Operator operator) {
    return switch (operator) {
      case REMAINDER, AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT -> true;
      default -> false;
    };
  }

  /** A {@code ?:} whose result is decided is that operand itself, so it can be assigned to. */
  static Expr conditional(Context context, Expr choice) {
    Expr condition = choice.operand(0);
    Expr ifTrue = choice.operand(1);
    Expr ifFalse = choice.operand(2);
    if (is(condition, false)) {
      return only(context, choice, 2);
    }
    if (is(condition, true)
        || (Facts.isSame(ifTrue, ifFalse) && !Facts.hasSideEffects(condition))) {
      return only(context, choice, 1);
    }
    return is(ifTrue, true) && is(ifFalse, false) ? only(context, choice, 0) : choice;
  }

  private static boolean is(Expr expression, boolean wanted) {
    return expression.value() instanceof Value.Bool(boolean holds) && holds == wanted;
  }

  /** One operand in place of its operation. The editor still sees the others. */
  static Expr only(Context context, Expr operation, int index) {
    for (int i = 0; i < operation.operands().size(); i++) {
      if (i != index) {
        context.recorder.keep(operation.operand(i));
      }
    }
    return Expressions.reduced(operation.span(), operation.operand(index));
  }

  /** An assignment that changes nothing, as {@code x = x} or {@code x += 0}, is its target. */
  static Expr assignment(Context context, Expr assignment, @Nullable Operator operator) {
    boolean idle =
        operator == null
            ? Facts.isSame(Expressions.load(assignment.operand(0)), assignment.operand(1))
            : isNeutral(assignment, operator, 1);
    return idle ? only(context, assignment, 0) : assignment;
  }

  /** Two of one prefix cancel, and {@code !(a < b)} is {@code a >= b}. */
  private static Expr unary(Expr operation) {
    Expr inner = operation.operand(0);
    if (inner.op().equals(operation.op())) {
      return Expressions.reduced(operation.span(), inner.operand(0));
    }
    Operator opposite = inner.op() instanceof Op.Binary(Operator test) ? opposite(test) : null;
    return opposite == null
        ? operation
        : Expressions.pure(
            operation.span(), inner.type(), null, new Op.Binary(opposite), inner.operands());
  }

  private static @Nullable Operator opposite(Operator comparison) {
    return switch (comparison) {
      case EQUAL -> Operator.NOT_EQUAL;
      case NOT_EQUAL -> Operator.EQUAL;
      case LESS -> Operator.GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> Operator.GREATER;
      case GREATER -> Operator.LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> Operator.LESS;
      default -> null;
    };
  }

  /**
   * Whether an operand leaves the other as it is, as in {@code x + 0}, which to Skia is {@code x}
   * itself.
   */
  private static boolean isNeutral(Expr operation, Operator operator, int index) {
    Value known = operation.operand(index).value();
    if (known instanceof Value.Bool(boolean holds)) {
      return holds == (operator == Operator.LOGICAL_AND || operator == Operator.EQUAL);
    }
    boolean adds = operator == Operator.ADD || (operator == Operator.SUBTRACT && index == 1);
    boolean scales = operator == Operator.MULTIPLY || (operator == Operator.DIVIDE && index == 1);
    return known != null
        && (adds || scales)
        && (known.type() instanceof Scalar
            || operation.operands().stream()
                .noneMatch(each -> each.type().loaded() instanceof Type.Matrix))
        && operation.operand(1 - index).type().loaded().equals(operation.type())
        && Values.scalars(known).stream().allMatch(each -> Values.number(each) == (adds ? 0 : 1));
  }

  /**
   * The value that one constant operand decides alone, as in {@code x * 0} and {@code true || x}.
   */
  private static @Nullable Value absorbed(Expr operation, Operator operator) {
    for (int i = 0; i < operation.operands().size(); i++) {
      Value known = operation.operand(i).value();
      boolean skipsOther = i == 0 && operator.shortCircuits();
      if (known != null && (skipsOther || !Facts.hasSideEffects(operation.operand(1 - i)))) {
        if (operator.shortCircuits() && Values.isTrue(known) == (operator == Operator.LOGICAL_OR)) {
          return known;
        }
        if (operator == Operator.MULTIPLY
            && Values.scalars(known).stream().noneMatch(Values::isTrue)) {
          return Value.zero(operation.type());
        }
      }
    }
    return null;
  }
}
