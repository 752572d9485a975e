package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Floats;
import dev.shaderlens.emulator.library.Geometry;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Texels;
import dev.shaderlens.spirv.Glsl;
import dev.shaderlens.type.TexelFormat;

/** The instructions of GLSL.std.450. */
final class ExtendedInstructions {
  private ExtendedInstructions() {}

  /** For {@code Modf} and {@code Frexp}, the result has both parts, as for their struct forms. */
  static Scalars evaluate(Glsl function, Expression it) {
    return switch (function) {
      case MODF, MODF_STRUCT ->
          it.unary(x -> x.minus(Floats.trunc(x))).followedBy(it.unary(Floats::trunc));
      case FREXP, FREXP_STRUCT -> it.unary(Floats::fraction).followedBy(it.unary(Floats::exponent));
      default -> it.rounded(compute(function, it));
    };
  }

  private static Scalars compute(Glsl function, Expression it) {
    return switch (function) {
      case ROUND, ROUND_EVEN -> it.each(Primitive.ROUND);
      case TRUNC -> it.unary(Floats::trunc);
      case FLOOR -> it.each(Primitive.FLOOR);
      case CEIL -> it.unary(Floats::ceil);
      case FRACT -> it.unary(Floats::fract);
      case F_ABS -> it.each(Primitive.ABS);
      case S_ABS -> it.unary(Integers::abs);
      case F_SIGN -> it.unary(Floats::sign);
      case S_SIGN -> it.unary(x -> x.clampSigned(x.builder().integer(-1), x.builder().integer(1)));
      case RADIANS -> it.unary(x -> x.times(Math.PI / 180));
      case DEGREES -> it.unary(x -> x.times(180 / Math.PI));
      case SIN -> it.each(Primitive.SIN);
      case COS -> it.each(Primitive.COS);
      case TAN -> it.unary(Floats::tan);
      case ASIN -> it.unary(Floats::asin);
      case ACOS -> it.unary(Floats::acos);
      case ATAN -> it.each(Primitive.ATAN);
      case ATAN2 -> it.binary(Floats::atan2);
      case SINH -> it.unary(Floats::sinh);
      case COSH -> it.unary(Floats::cosh);
      case TANH -> it.unary(Floats::tanh);
      case ASINH -> it.unary(Floats::asinh);
      case ACOSH -> it.unary(Floats::acosh);
      case ATANH -> it.unary(Floats::atanh);
      case POW -> it.binary(Floats::pow);
      case EXP -> it.unary(Floats::exp);
      case LOG -> it.unary(Floats::log);
      case EXP2 -> it.each(Primitive.EXP2);
      case LOG2 -> it.each(Primitive.LOG2);
      case SQRT -> it.each(Primitive.SQRT);
      case INVERSE_SQRT -> it.unary(Floats::inverseSqrt);
      case LDEXP -> it.binary(Floats::ldexp);
      case F_MIN, N_MIN -> it.each(Primitive.MIN);
      case F_MAX, N_MAX -> it.each(Primitive.MAX);
      case U_MIN -> it.each(Primitive.MIN_UNSIGNED);
      case U_MAX -> it.each(Primitive.MAX_UNSIGNED);
      case S_MIN -> it.each(Primitive.MIN_SIGNED);
      case S_MAX -> it.each(Primitive.MAX_SIGNED);
      case F_CLAMP, N_CLAMP -> it.ternary((x, low, high) -> x.max(low).min(high));
      case U_CLAMP ->
          it.ternary((x, low, high) ->
              x.apply(Primitive.MAX_UNSIGNED, low).apply(Primitive.MIN_UNSIGNED, high));
      case S_CLAMP -> it.ternary(Value::clampSigned);
      case F_MIX -> it.ternary(Floats::mix);
      case STEP -> it.binary((edge, x) -> Floats.indicator(x.below(edge).not()));
      case SMOOTH_STEP -> it.ternary(Floats::smoothStep);
      case FMA -> it.ternary(Value::fma);
      case FIND_I_LSB -> it.unary(Integers::lowestBit);
      case FIND_U_MSB -> it.unary(Integers::highestBit);
      case FIND_S_MSB -> it.unary(x -> Integers.highestBit(x.xor(x.shiftRightSigned(31))));
      case LENGTH -> Scalars.of(Geometry.length(it.scalars(0)));
      case DISTANCE -> Scalars.of(Geometry.length(it.binary(Value::minus)));
      case NORMALIZE -> Geometry.normalize(it.scalars(0));
      case CROSS -> Geometry.cross(it.scalars(0), it.scalars(1));
      case FACE_FORWARD -> Geometry.faceForward(it.scalars(0), it.scalars(1), it.scalars(2));
      case REFLECT -> Geometry.reflect(it.scalars(0), it.scalars(1));
      case REFRACT -> Geometry.refract(it.scalars(0), it.scalars(1), it.scalar(2));
      case DETERMINANT -> Scalars.of(it.matrix(0).determinant());
      case MATRIX_INVERSE -> it.matrix(0).inverse().scalars();
      case PACK_SNORM_4X8, UNPACK_SNORM_4X8 -> packOrUnpack(TexelFormat.RGBA8SNORM, it.scalars(0));
      case PACK_UNORM_4X8, UNPACK_UNORM_4X8 -> packOrUnpack(TexelFormat.RGBA8UNORM, it.scalars(0));
      case PACK_SNORM_2X16, UNPACK_SNORM_2X16 -> packOrUnpack(TexelFormat.RG16SNORM, it.scalars(0));
      case PACK_UNORM_2X16, UNPACK_UNORM_2X16 -> packOrUnpack(TexelFormat.RG16UNORM, it.scalars(0));
      case PACK_HALF_2X16, UNPACK_HALF_2X16 -> packOrUnpack(TexelFormat.RG16FLOAT, it.scalars(0));
      case MODF, MODF_STRUCT, FREXP, FREXP_STRUCT -> evaluate(function, it);
    };
  }

  private static Scalars packOrUnpack(TexelFormat format, Scalars value) {
    return value.size() == 1 ? new Texels(format).decode(value) : new Texels(format).encode(value);
  }
}
