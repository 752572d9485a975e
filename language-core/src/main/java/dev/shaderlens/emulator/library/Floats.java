package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Value;

/** Functions of floats, within the accuracy that WGSL asks for (its section 15.7.4). */
public final class Floats {
  private static final int SIGN = Integer.MIN_VALUE;
  private static final int FRACTION_BITS = 23;
  private static final int BIAS = 127;

  private Floats() {}

  public static Value withSignOf(Value signed, Value magnitude) {
    return magnitude.or(signed.and(SIGN));
  }

  public static Value ceil(Value x) {
    return x.negate().floor().negate();
  }

  public static Value trunc(Value x) {
    return withSignOf(x, x.abs().floor());
  }

  public static Value fract(Value x) {
    return x.minus(x.floor());
  }

  public static Value isFinite(Value x) {
    return x.abs().below(Float.POSITIVE_INFINITY);
  }

  public static Value inverseSqrt(Value x) {
    return x.sqrt().reciprocal();
  }

  public static Value mix(Value from, Value to, Value amount) {
    return to.minus(from).fma(amount, from);
  }

  public static Value sign(Value x) {
    Value zero = x.builder().number(0);
    return x.sameAs(zero).select(zero, withSignOf(x, x.builder().number(1)));
  }

  /** One where a condition holds, and zero elsewhere. */
  public static Value indicator(Value condition) {
    return condition.select(condition.builder().number(1), condition.builder().number(0));
  }

  public static Value smoothStep(Value low, Value high, Value x) {
    Value width = high.minus(low);
    Value along =
        (width.isInvariant() ? x.minus(low).times(width.reciprocal()) : x.minus(low).over(width))
            .clamp(0, 1);
    return along.times(along).times(along.times(-2).plus(3));
  }

  public static Value exp(Value x) {
    return x.times(1 / Math.log(2)).apply(Primitive.EXP2);
  }

  public static Value log(Value x) {
    return x.apply(Primitive.LOG2).times(Math.log(2));
  }

  public static Value pow(Value base, Value exponent) {
    float constant = Float.intBitsToFloat(exponent.constant().orElse(0));
    if (constant == 1 || constant == 2 || constant == 3 || constant == 4) {
      // Drivers multiply these out, and so shaders rely on them for negative bases.
      return Scalars.repeat((int) constant, base).reduce(Value::times);
    }
    return base.apply(Primitive.LOG2).times(exponent).apply(Primitive.EXP2);
  }

  public static Value tan(Value x) {
    return x.apply(Primitive.SIN).over(x.apply(Primitive.COS));
  }

  public static Value asin(Value x) {
    return x.over(x.from(1).times(x.plus(1)).sqrt()).apply(Primitive.ATAN);
  }

  public static Value acos(Value x) {
    return x.from(1).over(x.plus(1)).sqrt().apply(Primitive.ATAN).times(2);
  }

  public static Value atan2(Value y, Value x) {
    Value zero = x.builder().number(0);
    Value angle = y.sameAs(zero).select(zero, y.over(x)).apply(Primitive.ATAN);
    return Integers.isNegative(x)
        .select(angle.plus(withSignOf(y, x.builder().number(Math.PI))), angle);
  }

  public static Value sinh(Value x) {
    return exp(x).minus(exp(x.negate())).times(0.5);
  }

  public static Value cosh(Value x) {
    return exp(x).plus(exp(x.negate())).times(0.5);
  }

  public static Value tanh(Value x) {
    Value grown = exp(x.clamp(-15, 15).times(2));
    return grown.plus(-1).over(grown.plus(1));
  }

  public static Value asinh(Value x) {
    return withSignOf(x, log(x.abs().plus(x.times(x).plus(1).sqrt())));
  }

  public static Value acosh(Value x) {
    return log(x.plus(x.plus(-1).times(x.plus(1)).sqrt()));
  }

  public static Value atanh(Value x) {
    return log(x.plus(1).over(x.from(1))).times(0.5);
  }

  /** Scales in two steps, since one power of two may not be a float. */
  public static Value ldexp(Value x, Value exponent) {
    Value limited =
        exponent.clampSigned(x.builder().integer(2 - 2 * BIAS), x.builder().integer(2 * BIAS));
    Value half = limited.shiftRightSigned(1);
    return x.times(powerOfTwo(half)).times(powerOfTwo(limited.subtract(half)));
  }

  /** The exponent of {@code frexp}. */
  public static Value exponent(Value x) {
    Value tiny = x.abs().below(Float.MIN_NORMAL);
    Value exponent =
        tiny.select(x.times(0x1p32), x)
            .abs()
            .shiftRight(FRACTION_BITS)
            .add(1 - BIAS)
            .subtract(tiny.and(32));
    return x.sameAs(x.builder().number(0)).select(x.builder().integer(0), exponent);
  }

  /** The fraction of {@code frexp}. */
  public static Value fraction(Value x) {
    return ldexp(x, exponent(x).subtractFrom(0));
  }

  /** The 16 bits of a float that f16 can hold exactly. */
  public static Value halfBits(Value x) {
    return x.abs().times(0x1p-112).shiftRight(13).and(0x7FFF).or(x.and(SIGN).shiftRight(16));
  }

  /** The float whose f16 form is in the low 16 bits. */
  public static Value fromHalfBits(Value bits) {
    Value size = bits.and(0x7FFF).shiftLeft(13).times(0x1p112);
    Value infinite = size.or(bits.builder().number(Float.POSITIVE_INFINITY));
    return withSignOf(bits.shiftLeft(16), size.below(0x1p16).select(size, infinite));
  }

  private static Value powerOfTwo(Value exponent) {
    return exponent.add(BIAS).shiftLeft(FRACTION_BITS);
  }
}
