package dev.shaderlens.emulator.kernel;

import static dev.shaderlens.emulator.kernel.Vectors.FLOATS;
import static dev.shaderlens.emulator.kernel.Vectors.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * The one definition of each {@link Primitive}, under its name in camel case.
 *
 * <p>These methods are not called: their bytecode is copied into kernels, because a vector that
 * crosses a call the JIT declined to inline is boxed. So they must be free of branches, and leave
 * their parameters unchanged.
 */
final class Arithmetic {
  /** Adding this to a small float rounds it, and leaves the integer in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  private static final int SIGN = 0x80000000;
  private static final int EXPONENT = 0x7F800000;
  private static final int FRACTION_BITS = 23;
  private static final float PI_HIGH = (float) Math.PI;
  private static final float PI_LOW = (float) (Math.PI - PI_HIGH);
  private static final int BITS_OF_ROOT_HALF = 0x3F3504F3;
  private static final int BITS_OF_2_TO_24 = 0x4B800000;

  private Arithmetic() {}

  // Registers hold bits. A boolean is all ones or all zeros.

  static IntVector load(int[] registers, int at) {
    return IntVector.fromArray(INTS, registers, at);
  }

  static IntVector broadcast(int bits) {
    return IntVector.broadcast(INTS, bits);
  }

  static void store(IntVector bits, int[] registers, int at) {
    bits.intoArray(registers, at);
  }

  static FloatVector bitsAsFloats(IntVector bits) {
    return bits.reinterpretAsFloats();
  }

  static IntVector floatsAsBits(FloatVector floats) {
    return floats.reinterpretAsInts();
  }

  static VectorMask<Integer> bitsAsMask(IntVector bits) {
    return bits.compare(VectorOperators.LT, IntVector.zero(INTS));
  }

  static IntVector maskAsBits(VectorMask<Integer> mask) {
    return IntVector.zero(INTS).blend(IntVector.broadcast(INTS, -1), mask);
  }

  static IntVector copy(IntVector a) {
    return a;
  }

  static IntVector select(VectorMask<Integer> condition, IntVector ifTrue, IntVector ifFalse) {
    return ifFalse.blend(ifTrue, condition);
  }

  static IntVector shuffle(IntVector a, IntVector lane) {
    return lane.selectFrom(a);
  }

  static VectorMask<Integer> both(VectorMask<Integer> a, VectorMask<Integer> b) {
    return a.and(b);
  }

  static VectorMask<Integer> either(VectorMask<Integer> a, VectorMask<Integer> b) {
    return a.or(b);
  }

  static VectorMask<Integer> not(VectorMask<Integer> a) {
    return a.not();
  }

  static IntVector add(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.ADD, b);
  }

  static IntVector subtract(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.SUB, b);
  }

  static IntVector multiply(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.MUL, b);
  }

  static IntVector and(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.AND, b);
  }

  static IntVector or(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.OR, b);
  }

  static IntVector xor(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.XOR, b);
  }

  static IntVector shiftLeft(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.LSHL, b);
  }

  static IntVector shiftRight(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.LSHR, b);
  }

  static IntVector shiftRightSigned(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.ASHR, b);
  }

  static IntVector minSigned(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.MIN, b);
  }

  static IntVector maxSigned(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.MAX, b);
  }

  static IntVector minUnsigned(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.UMIN, b);
  }

  static IntVector maxUnsigned(IntVector a, IntVector b) {
    return a.lanewise(VectorOperators.UMAX, b);
  }

  static IntVector bitCount(IntVector a) {
    return a.lanewise(VectorOperators.BIT_COUNT);
  }

  static IntVector leadingZeros(IntVector a) {
    return a.lanewise(VectorOperators.LEADING_ZEROS_COUNT);
  }

  static IntVector reverseBits(IntVector a) {
    return a.lanewise(VectorOperators.REVERSE);
  }

  static VectorMask<Integer> equal(IntVector a, IntVector b) {
    return a.compare(VectorOperators.EQ, b);
  }

  static VectorMask<Integer> lessSigned(IntVector a, IntVector b) {
    return a.compare(VectorOperators.LT, b);
  }

  static VectorMask<Integer> lessUnsigned(IntVector a, IntVector b) {
    return a.compare(VectorOperators.ULT, b);
  }

  static FloatVector signedToFloat(IntVector a) {
    return (FloatVector) a.convert(VectorOperators.I2F, 0);
  }

  static IntVector floatToSigned(FloatVector a) {
    return (IntVector) a.convert(VectorOperators.F2I, 0);
  }

  static FloatVector plus(FloatVector a, FloatVector b) {
    return a.lanewise(VectorOperators.ADD, b);
  }

  static FloatVector minus(FloatVector a, FloatVector b) {
    return a.lanewise(VectorOperators.SUB, b);
  }

  static FloatVector times(FloatVector a, FloatVector b) {
    return a.lanewise(VectorOperators.MUL, b);
  }

  static FloatVector over(FloatVector a, FloatVector b) {
    return a.lanewise(VectorOperators.DIV, b);
  }

  static FloatVector fma(FloatVector a, FloatVector b, FloatVector c) {
    return a.lanewise(VectorOperators.FMA, b, c);
  }

  static FloatVector negate(FloatVector a) {
    return a.lanewise(VectorOperators.NEG);
  }

  static FloatVector abs(FloatVector a) {
    return a.lanewise(VectorOperators.ABS);
  }

  static FloatVector sqrt(FloatVector a) {
    return a.lanewise(VectorOperators.SQRT);
  }

  static VectorMask<Integer> sameAs(FloatVector a, FloatVector b) {
    return a.compare(VectorOperators.EQ, b).cast(INTS);
  }

  static VectorMask<Integer> below(FloatVector a, FloatVector b) {
    return a.compare(VectorOperators.LT, b).cast(INTS);
  }

  static VectorMask<Integer> atMost(FloatVector a, FloatVector b) {
    return a.compare(VectorOperators.LE, b).cast(INTS);
  }

  /** The second operand if either is NaN. Java's own minimum spends several instructions on NaN. */
  static FloatVector min(FloatVector a, FloatVector b) {
    return b.blend(a, a.compare(VectorOperators.LT, b));
  }

  static FloatVector max(FloatVector a, FloatVector b) {
    return b.blend(a, a.compare(VectorOperators.GT, b));
  }

  /**
   * To the nearest integer, ties to even: the distance from 2^24 has no room for a fraction. A
   * larger float is whole already, and takes the distance from itself.
   */
  static FloatVector round(FloatVector a) {
    IntVector bits = floatsAsBits(a);
    FloatVector pivot = bitsAsFloats(maxUnsigned(bits, bits.and(SIGN).or(BITS_OF_2_TO_24)));
    return plus(minus(a, pivot), pivot);
  }

  static FloatVector floor(FloatVector a) {
    FloatVector nearest = round(a);
    return nearest.lanewise(VectorOperators.SUB, all(1), nearest.compare(VectorOperators.GT, a));
  }

  /** To the nearest value of f16, which is still held as an f32. */
  static FloatVector roundToHalf(FloatVector a) {
    FloatVector size = abs(a);
    FloatVector power = bitsAsFloats(floatsAsBits(max(size, all(0x1p-14f))).and(EXPONENT));
    FloatVector shift = times(power, all(0x1p13f));
    FloatVector rounded =
        minus(plus(size, shift), shift)
            .blend(all(Float.POSITIVE_INFINITY), size.compare(VectorOperators.GE, all(65520)));
    return bitsAsFloats(or(floatsAsBits(rounded), floatsAsBits(a).and(SIGN)));
  }

  // The polynomials below interpolate their functions at Chebyshev nodes.

  static FloatVector sin(FloatVector a) {
    FloatVector turns = fma(a, all(1 / PI_HIGH), all(ROUNDER));
    return sineAfter(a, minus(turns, all(ROUNDER)), turns);
  }

  static FloatVector cos(FloatVector a) {
    FloatVector turns = plus(fma(a, all(1 / PI_HIGH), all(0.5f)), all(ROUNDER));
    return sineAfter(a, minus(minus(turns, all(ROUNDER)), all(0.5f)), turns);
  }

  /** The sine of what is left after some half turns, negated if the last bit of parity is set. */
  private static FloatVector sineAfter(FloatVector a, FloatVector halfTurns, FloatVector parity) {
    FloatVector rest = fma(halfTurns, all(-PI_LOW), fma(halfTurns, all(-PI_HIGH), a));
    FloatVector square = times(rest, rest);
    FloatVector series = fma(square, all(-2.408019e-8f), all(2.7536464e-6f));
    series = fma(series, square, all(-1.9841087e-4f));
    series = fma(series, square, all(8.333333e-3f));
    series = fma(series, square, all(-0.16666667f));
    // An angle too large to reduce has no meaningful sine, but must not get an enormous one.
    FloatVector sine =
        fma(times(series, square), rest, rest)
            .blend(all(0), square.compare(VectorOperators.GT, all(5)));
    return bitsAsFloats(
        xor(floatsAsBits(sine), floatsAsBits(parity).lanewise(VectorOperators.LSHL, 31)));
  }

  static FloatVector exp2(FloatVector a) {
    FloatVector whole = plus(a, all(ROUNDER));
    FloatVector rest = minus(a, minus(whole, all(ROUNDER)));
    FloatVector series = fma(rest, all(1.5453163e-4f), all(1.3390863e-3f));
    series = fma(series, rest, all(9.618082e-3f));
    series = fma(series, rest, all(5.550357e-2f));
    series = fma(series, rest, all(0.2402265f));
    series = fma(series, rest, all(0.6931472f));
    series = fma(series, rest, all(1));
    IntVector exponent = floatsAsBits(whole).lanewise(VectorOperators.LSHL, FRACTION_BITS);
    return bitsAsFloats(add(floatsAsBits(series), exponent))
        .blend(all(0), a.compare(VectorOperators.LT, all(-126)))
        .blend(all(Float.POSITIVE_INFINITY), a.compare(VectorOperators.GE, all(128)));
  }

  static FloatVector log2(FloatVector a) {
    IntVector bits = floatsAsBits(a);
    IntVector exponent = bits.sub(BITS_OF_ROOT_HALF).lanewise(VectorOperators.ASHR, FRACTION_BITS);
    FloatVector nearOne =
        bitsAsFloats(subtract(bits, exponent.lanewise(VectorOperators.LSHL, FRACTION_BITS)));
    FloatVector ratio = over(minus(nearOne, all(1)), plus(nearOne, all(1)));
    FloatVector square = times(ratio, ratio);
    FloatVector series = fma(square, all(0.43172407f), all(0.57671493f));
    series = fma(series, square, all(0.96179885f));
    series = fma(series, square, all(2.88539f));
    return a.blend(
            fma(series, ratio, signedToFloat(exponent)),
            a.compare(VectorOperators.LT, all(Float.POSITIVE_INFINITY)))
        .blend(all(Float.NEGATIVE_INFINITY), a.compare(VectorOperators.LT, all(Float.MIN_NORMAL)))
        .blend(all(Float.NaN), a.compare(VectorOperators.LT, all(0)));
  }

  static FloatVector atan(FloatVector a) {
    FloatVector size = abs(a);
    VectorMask<Float> steep = size.compare(VectorOperators.GT, all(1));
    FloatVector slope = size.blend(over(all(1), size), steep);
    FloatVector square = times(slope, slope);
    FloatVector series = fma(square, all(-6.343974e-3f), all(2.9852264e-2f));
    series = fma(series, square, all(-6.6890806e-2f));
    series = fma(series, square, all(0.10394262f));
    series = fma(series, square, all(-0.1417643f));
    series = fma(series, square, all(0.19993468f));
    series = fma(series, square, all(-0.33333266f));
    FloatVector angle = fma(times(series, square), slope, slope);
    angle = angle.blend(minus(all(PI_HIGH / 2), angle), steep);
    return bitsAsFloats(or(floatsAsBits(angle), floatsAsBits(a).and(SIGN)));
  }

  private static FloatVector all(float value) {
    return FloatVector.broadcast(FLOATS, value);
  }
}
