package dev.shaderlens.emulator.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Constants are folded by the kernels themselves, so folding shows what a shader would compute. */
class AccuracyTest {
  private final Random random = new Random(1);
  private final Builder builder = new Builder(Subgroup.SIZE);

  private float compute(UnaryOperator<Value> function, float x) {
    return Float.intBitsToFloat(function.apply(builder.number(x)).constant().orElseThrow());
  }

  private void check(
      UnaryOperator<Value> function,
      DoubleUnaryOperator exact,
      float low,
      float high,
      double absolute,
      int ulps) {
    for (int i = 0; i < 1000; i++) {
      float x = random.nextFloat(low, high);
      double expected = exact.applyAsDouble(x);
      assertEquals(
          expected,
          compute(function, x),
          absolute + ulps * Math.ulp((float) expected),
          () -> "at " + x);
    }
  }

  @Test
  void polynomialsAreAccurate() {
    check(x -> x.apply(Primitive.SIN), Math::sin, -10_000, 10_000, 2e-7, 0);
    check(x -> x.apply(Primitive.COS), Math::cos, -10_000, 10_000, 2e-7, 0);
    check(x -> x.apply(Primitive.EXP2), x -> Math.pow(2, x), -126, 128, 0, 3);
    check(x -> x.apply(Primitive.LOG2), x -> Math.log(x) / Math.log(2), 0, 4, 1e-7, 3);
    check(x -> x.apply(Primitive.ATAN), Math::atan, -8, 8, 0, 32);
    check(Floats::asin, Math::asin, -1, 1, 2e-6, 0);
    check(Floats::acos, Math::acos, -1, 1, 4e-6, 0);
    check(Floats::tanh, Math::tanh, -100, 100, 1e-6, 0);
  }

  @Test
  void roundingIsExactAtEveryMagnitude() {
    for (int i = 0; i < 3000; i++) {
      float x =
          Math.scalb(
              (float) random.nextInt(-(1 << 24), 1 << 24),
              i % 5 == 0 ? random.nextInt(-60, 104) : random.nextInt(-26, 3));
      assertEquals(Math.floor(x), compute(Value::floor, x), 0);
      assertEquals(Math.rint(x), compute(value -> value.apply(Primitive.ROUND), x), 0);
      int half =
          Floats.halfBits(builder.number(x).apply(Primitive.ROUND_TO_HALF))
              .constant()
              .orElseThrow();
      assertEquals(Short.toUnsignedInt(Float.floatToFloat16(x)), half);
    }
  }

  @Test
  void divisionIsExact() {
    for (int i = 0; i < 3000; i++) {
      int divisor = (random.nextInt() >> random.nextInt(32)) | (1 << random.nextInt(3));
      int dividend =
          i % 2 == 0 ? random.nextInt() : random.nextInt() / divisor * divisor - random.nextInt(2);
      Value a = builder.integer(dividend);
      Value b = builder.integer(divisor);
      assertEquals(
          OptionalInt.of(Integer.divideUnsigned(dividend, divisor)),
          Integers.divideUnsigned(a, b).constant());
      assertEquals(OptionalInt.of(dividend / divisor), Integers.divideSigned(a, b).constant());
      assertEquals(
          OptionalInt.of(Math.floorMod(dividend, divisor)), Integers.modulo(a, b).constant());
      assertEquals(
          OptionalInt.of((int) (((long) dividend * divisor) >> 32)),
          Integers.multiplyHighSigned(a, b).constant());
    }
  }
}
