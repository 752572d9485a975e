package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Value;

/** Integer operations that vector units lack. Dividing by zero gives rubbish, and never traps. */
public final class Integers {
  private static final int SIGN = Integer.MIN_VALUE;

  private Integers() {}

  /** Divides by two rounds of a float reciprocal that errs low, then makes up the last unit. */
  public static Value divideUnsigned(Value dividend, Value divisor) {
    int constant = divisor.constant().orElse(0);
    if (Integer.bitCount(constant) == 1) {
      return dividend.shiftRight(Integer.numberOfTrailingZeros(constant));
    }
    Value reciprocal = dividend.builder().number(1 - 0x1p-21).over(unsignedToFloat(divisor));
    // Halving keeps each estimate within a signed integer.
    Value rough = dividend.shiftRight(1).toFloat().times(reciprocal).toSigned().shiftLeft(1);
    Value rest = dividend.subtract(rough.multiply(divisor));
    Value quotient = rough.add(unsignedToFloat(rest).times(reciprocal).toSigned());
    Value exact = dividend.subtract(quotient.multiply(divisor)).lessUnsigned(divisor);
    return exact.select(quotient, quotient.add(1));
  }

  public static Value remainderUnsigned(Value dividend, Value divisor) {
    return Integer.bitCount(divisor.constant().orElse(0)) == 1
        ? dividend.and(divisor.add(-1))
        : dividend.subtract(divideUnsigned(dividend, divisor).multiply(divisor));
  }

  public static Value divideSigned(Value dividend, Value divisor) {
    return negateIf(dividend.xor(divisor), divideUnsigned(abs(dividend), abs(divisor)));
  }

  /** With the sign of the dividend. */
  public static Value remainderSigned(Value dividend, Value divisor) {
    return negateIf(dividend, remainderUnsigned(abs(dividend), abs(divisor)));
  }

  /** With the sign of the divisor. */
  public static Value modulo(Value dividend, Value divisor) {
    Value remainder = remainderSigned(dividend, divisor);
    return remainder
        .equal(0)
        .not()
        .both(isNegative(remainder.xor(divisor)))
        .select(remainder.add(divisor), remainder);
  }

  public static Value multiplyHighUnsigned(Value a, Value b) {
    Value middle =
        a.shiftRight(16)
            .multiply(b.and(0xFFFF))
            .add(a.and(0xFFFF).multiply(b.and(0xFFFF)).shiftRight(16));
    Value otherMiddle = a.and(0xFFFF).multiply(b.shiftRight(16)).add(middle.and(0xFFFF));
    return a.shiftRight(16)
        .multiply(b.shiftRight(16))
        .add(middle.shiftRight(16))
        .add(otherMiddle.shiftRight(16));
  }

  public static Value multiplyHighSigned(Value a, Value b) {
    return multiplyHighUnsigned(a, b)
        .subtract(a.shiftRightSigned(31).and(b))
        .subtract(b.shiftRightSigned(31).and(a));
  }

  public static Value abs(Value value) {
    return value.apply(Primitive.MAX_SIGNED, value.subtractFrom(0));
  }

  /** Whether the top bit is set, be it of an integer or a float. */
  public static Value isNegative(Value value) {
    return value.lessSigned(value.builder().integer(0));
  }

  public static Value unsignedToFloat(Value value) {
    return value.hasClearSignBit()
        ? value.toFloat()
        : value
            .shiftRight(16)
            .toFloat()
            .fma(value.builder().number(0x1p16), value.and(0xFFFF).toFloat());
  }

  /** Truncates, and saturates at both ends. */
  public static Value floatToUnsigned(Value value) {
    Value small = value.max(value.builder().number(0)).toSigned();
    return value
        .builder()
        .number(0x1p31)
        .atMost(value)
        .select(value.plus(-0x1p31).toSigned().xor(SIGN), small);
  }

  /** The position of the highest set bit, or -1. */
  public static Value highestBit(Value value) {
    return value.apply(Primitive.LEADING_ZEROS).subtractFrom(31);
  }

  /** The position of the lowest set bit, or -1. */
  public static Value lowestBit(Value value) {
    return highestBit(value.and(value.subtractFrom(0)));
  }

  public static Value extractBits(Value value, Value offset, Value count, Primitive shiftRight) {
    Value field =
        value
            .shiftLeft(offset.add(count).subtractFrom(Integer.SIZE))
            .apply(shiftRight, count.subtractFrom(Integer.SIZE));
    return count.equal(0).select(value.builder().integer(0), field);
  }

  public static Value insertBits(Value base, Value insert, Value offset, Value count) {
    Value field =
        extractBits(
                base.builder().integer(-1), base.builder().integer(0), count, Primitive.SHIFT_RIGHT)
            .shiftLeft(offset);
    return base.xor(base.xor(insert.shiftLeft(offset)).and(field));
  }

  private static Value negateIf(Value negative, Value value) {
    Value sign = negative.shiftRightSigned(31);
    return value.xor(sign).subtract(sign);
  }
}
