package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.model.Expr;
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
    Value value =
        values != null
            ? SkslConstants.operate(operator, operation.type(), values)
            : absorbed(operation, operator);
    for (int i = 0; values == null && value == null && i < operation.operands().size(); i++) {
      if (isNeutral(operation, operator, i)) {
        context.recorder.keep(operation.operand(i));
        return Expressions.unloaded(operation.operand(1 - i));
      }
    }
    return Expressions.pure(
        operation.span(), operation.type(), value, operation.op(), operation.operands());
  }

  /**
   * Whether an operand leaves the other as it is, as in {@code x + 0}, which to Skia is {@code x}
   * itself.
   */
  private static boolean isNeutral(Expr operation, Operator operator, int index) {
    Value known = operation.operand(index).value();
    boolean adds = operator == Operator.ADD || (operator == Operator.SUBTRACT && index == 1);
    boolean scales = operator == Operator.MULTIPLY || (operator == Operator.DIVIDE && index == 1);
    return known != null
        && (adds || scales)
        && (known.type() instanceof Scalar
            || operation.operands().stream().noneMatch(each -> each.type() instanceof Type.Matrix))
        && operation.operand(1 - index).type().equals(operation.type())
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
