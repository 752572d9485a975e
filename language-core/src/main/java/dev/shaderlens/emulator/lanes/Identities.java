package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Constant folding and algebraic identities. Like a GPU, these ignore the sign of zero. */
final class Identities {
  private static final int ONE = Float.floatToRawIntBits(1);
  private static final int FRACTION = 0x007FFFFF;

  private static final Set<Primitive> COMMUTATIVE =
      EnumSet.of(
          Primitive.BOTH,
          Primitive.EITHER,
          Primitive.ADD,
          Primitive.MULTIPLY,
          Primitive.AND,
          Primitive.OR,
          Primitive.XOR,
          Primitive.EQUAL,
          Primitive.PLUS,
          Primitive.TIMES,
          Primitive.MIN,
          Primitive.MAX);

  private Identities() {}

  /** An equal value that is cheaper than applying the primitive, if one is known. */
  static @Nullable Value simplify(Primitive primitive, Value[] arguments) {
    Value first = arguments[0];
    if (allConstant(arguments)) {
      int[] bits = new int[arguments.length];
      Arrays.setAll(bits, i -> arguments[i].constant().getAsInt());
      return first.builder().integer(primitive.evaluate(bits));
    }
    if (COMMUTATIVE.contains(primitive) && first.constant().isPresent()) {
      return arguments[1].apply(primitive, first);
    }
    return switch (primitive) {
      case NOT -> first.is(Primitive.NOT) ? first.inputs().getFirst() : null;
      case SELECT -> select(first, arguments[1], arguments[2]);
      default -> arguments.length == 2 ? binary(primitive, first, arguments[1]) : null;
    };
  }

  private static boolean allConstant(Value[] arguments) {
    for (Value argument : arguments) {
      if (!(argument.source() instanceof Source.Constant)) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Value binary(Primitive primitive, Value a, Value b) {
    return switch (primitive) {
      case BOTH, AND ->
          b.isTrue() || a.equals(b)
              ? a
              : b.isFalse() || opposite(a, b) ? a.builder().truth(false) : null;
      case EITHER, OR ->
          b.isFalse() || a.equals(b)
              ? a
              : b.isTrue() || opposite(a, b) ? a.builder().truth(true) : null;
      case ADD, SUBTRACT, XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_SIGNED, PLUS ->
          b.isConstant(0) ? a : null;
      case MULTIPLY -> b.isConstant(1) ? a : b.isConstant(0) ? b : null;
      case TIMES -> b.isConstant(ONE) ? a : null;
      case MINUS -> b.isConstant(0) ? a : b.isInvariant() ? a.plus(b.negate()) : null;
      case OVER -> hasExactReciprocal(b) ? a.times(b.reciprocal()) : null;
      case SHUFFLE -> a.isInvariant() ? a : null;
      default -> null;
    };
  }

  private static @Nullable Value select(Value condition, Value ifTrue, Value ifFalse) {
    if (condition.isTrue() || ifTrue.equals(ifFalse)) {
      return ifTrue;
    } else if (condition.isFalse()) {
      return ifFalse;
    } else if (condition.is(Primitive.NOT)) {
      return condition.not().select(/* ifTrue= */ ifFalse, /* ifFalse= */ ifTrue);
    } else if (!isBoolean(ifTrue) || !isBoolean(ifFalse)) {
      return null;
    } else if (ifFalse.isFalse() || ifFalse.equals(condition)) {
      return condition.both(ifTrue);
    } else if (ifTrue.isTrue() || ifTrue.equals(condition)) {
      return condition.either(ifFalse);
    }
    return condition.both(ifTrue).either(condition.not().both(ifFalse));
  }

  private static boolean isBoolean(Value value) {
    return value.isTrue()
        || value.isFalse()
        || (value.source() instanceof Source.Apply apply && apply.primitive().yieldsBoolean());
  }

  private static boolean opposite(Value a, Value b) {
    return (a.is(Primitive.NOT) && a.inputs().contains(b))
        || (b.is(Primitive.NOT) && b.inputs().contains(a));
  }

  private static boolean hasExactReciprocal(Value value) {
    return value.source() instanceof Source.Constant(int bits)
        && (bits & FRACTION) == 0
        && Math.abs(Math.getExponent(Float.intBitsToFloat(bits))) < Float.MAX_EXPONENT;
  }
}
