package dev.shaderlens.constant;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;

/**
 * The ranges of the scalar types, and conversion between them (WGSL, "Floating Point Conversion").
 */
public final class Numbers {
  public static final double F16_MAX = 65504;

  private static final int F16_FRACTION_BITS = 10;
  private static final int F16_MIN_EXPONENT = -14;

  private Numbers() {}

  /** Whether a number is within the range of an integer type. */
  public static boolean fits(long value, Scalar type) {
    return wrap(type, value).value() == value && (value >= 0 || !type.isUnsigned());
  }

  /** An integer reduced to its type's width. */
  public static Value.Int wrap(Scalar type, long value) {
    long unsigned = value & 0xFFFF_FFFFL;
    return new Value.Int(
        type, type.bytes() == Long.BYTES ? value : type.isUnsigned() ? unsigned : (int) value);
  }

  /** A number rounded to a float type; infinite if it is too large. */
  public static double round(Scalar type, double value) {
    if (type != Scalar.F16) {
      return type.bytes() == Double.BYTES ? value : (float) value;
    }
    float single = (float) value;
    if (!(Math.abs(single) <= F16_MAX)) {
      return single * Double.POSITIVE_INFINITY;
    }
    // The specification allows either neighbour. Tint takes the one nearer to zero.
    int exponent = Math.max(Math.getExponent(single), F16_MIN_EXPONENT) - F16_FRACTION_BITS;
    return Math.scalb(truncate(Math.scalb((double) single, -exponent)), exponent);
  }

  /** A small whole number, or any finite one that the type holds, as a value. */
  public static Value of(Scalar type, double value) {
    if (type == Scalar.BOOL) {
      return new Value.Bool(value != 0);
    }
    return type.isFloat() ? new Value.Real(type, round(type, value)) : wrap(type, (long) value);
  }

  /** Converts each scalar of a value, as a constructor does. The shapes must agree. */
  public static Value convert(Value value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    return type instanceof Scalar scalar
        ? convertScalar(value, scalar)
        : Values.compose(type, i -> convert(Values.part(value, i), type.part(i)));
  }

  static double truncate(double value) {
    return value < 0 ? Math.ceil(value) : Math.floor(value);
  }

  static ConstantException tooLarge(String expression, Type type) {
    return new ConstantException("`" + expression + "` does not fit in `" + type + "`.");
  }

  private static Value convertScalar(Value value, Scalar type) {
    if (type == Scalar.BOOL || value instanceof Value.Bool) {
      return of(type, Values.number(value));
    }
    if (type.isFloat()) {
      double limit = type == Scalar.F16 ? F16_MAX : Float.MAX_VALUE;
      if (type.bytes() < Double.BYTES && !(Math.abs(Values.number(value)) <= limit)) {
        throw tooLarge(Values.format(value), type);
      }
      return of(type, Values.number(value));
    }
    if (value instanceof Value.Real real) {
      return saturate(real, type);
    }
    long integer = Values.integer(value);
    if (value.type() == Scalar.ABSTRACT_INT && !fits(integer, type)) {
      throw tooLarge(Values.format(value), type);
    }
    return wrap(type, integer);
  }

  /** Clamps to the integers that both types hold. */
  private static Value saturate(Value.Real real, Scalar type) {
    double end = type.isWide() ? 0x1p63 : type.isUnsigned() ? 0x1p32 : 0x1p31;
    double highest = real.type().bytes() == Double.BYTES ? end - 1 : Math.nextDown((float) end);
    return of(type, Math.clamp(real.value(), type.isUnsigned() ? 0 : -end, highest));
  }
}
