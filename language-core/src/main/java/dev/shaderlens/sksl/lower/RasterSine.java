package dev.shaderlens.sksl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.type.Scalar;
import java.util.List;

/**
 * Sine and cosine as Skia's CPU renderer computes them: well within what Vulkan allows, but coarse
 * enough that noise made with {@code fract(sin(x) * 43758.5)} is other noise with any other sine.
 */
final class RasterSine {
  private static final float TURNS_PER_RADIAN = 1 / (2 * (float) Math.PI);

  /** The odd polynomial that gives the sine of up to a quarter turn, from its highest power. */
  private static final List<Float> COEFFICIENTS = List.of(74.43889f, -41.16937f, 6.2823086f);

  private final IrBuilder builder;

  RasterSine(IrBuilder builder) {
    this.builder = builder;
  }

  Operand sine(Operand radians) {
    return cosineOfTurns(multiplyAdd(radians, number(-TURNS_PER_RADIAN), number(0.25f)));
  }

  Operand cosine(Operand radians) {
    return cosineOfTurns(builder.binary(Operator.MULTIPLY, radians, TURNS_PER_RADIAN));
  }

  private Operand cosineOfTurns(Operand turns) {
    Operand whole = builder.math(Opcode.FLOOR, builder.binary(Operator.ADD, turns, 0.5));
    Operand rest = builder.math(Opcode.ABS, builder.binary(Operator.SUBTRACT, turns, whole));
    Operand angle = builder.binary(Operator.SUBTRACT, number(0.25f), rest);
    Operand square = builder.binary(Operator.MULTIPLY, angle, angle);
    Operand polynomial =
        COEFFICIENTS.stream()
            .map(RasterSine::number)
            .reduce((sum, next) -> multiplyAdd(square, sum, next))
            .orElseThrow();
    return builder.binary(Operator.MULTIPLY, angle, polynomial);
  }

  private Operand multiplyAdd(Operand first, Operand second, Operand addend) {
    return builder.binary(Operator.ADD, builder.binary(Operator.MULTIPLY, first, second), addend);
  }

  private static Operand number(float value) {
    return Constant.of(Scalar.F32, value);
  }
}
