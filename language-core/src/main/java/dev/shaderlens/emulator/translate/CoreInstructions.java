package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Floats;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Matrix;
import dev.shaderlens.emulator.library.Quads;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Texels;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.type.TexelFormat;
import java.util.stream.IntStream;

/** The core instructions of SPIR-V that only compute a value from others. */
final class CoreInstructions {
  private CoreInstructions() {}

  static Scalars evaluate(Expression it) {
    return switch (it.op()) {
      case COMPOSITE_CONSTRUCT, CONSTANT_COMPOSITE, SPEC_CONSTANT_COMPOSITE ->
          Scalars.join(IntStream.range(0, it.count()).mapToObj(it::scalars).toList());
      case COMPOSITE_EXTRACT -> it.scalars(0).slice(offsetOfPart(it), it.type().scalars());
      case COMPOSITE_INSERT ->
          it.scalars(1).replacing(offsetOfPart(it.withoutFirst(1)), it.scalars(0));
      case VECTOR_SHUFFLE -> {
        Scalars both = it.scalars(0).followedBy(it.scalars(1));
        yield Scalars.generate(it.count() - 2, i -> both.get(Math.max(0, it.literal(i + 2))));
      }
      case VECTOR_EXTRACT_DYNAMIC ->
          Scalars.of(Access.choose(it.scalars(0).values(), it.scalar(1)));
      case VECTOR_INSERT_DYNAMIC ->
          Scalars.generate(
              it.type().scalars(),
              i -> it.scalar(2).equal(i).select(it.scalar(1), it.scalars(0).get(i)));
      case TRANSPOSE -> it.matrix(0).transpose().scalars();
      case SELECT -> it.ternary(Value::select);
      case BITCAST -> bitcast(it);
      default -> it.rounded(arithmetic(it));
    };
  }

  /** Where the part that the literals after the first operand select begins. */
  private static int offsetOfPart(Expression it) {
    SpirvType type = it.typeOf(0);
    int offset = 0;
    for (int i = 1; i < it.count(); i++) {
      SpirvType.Composite composite = (SpirvType.Composite) type;
      offset += composite.scalarOffset(it.literal(i));
      type = composite.part(it.literal(i));
    }
    return offset;
  }

  private static Scalars bitcast(Expression it) {
    boolean fromHalves = it.typeOf(0).element() == SpirvType.Scalar.HALF;
    Scalars value = it.scalars(0);
    if (fromHalves == (it.type().element() == SpirvType.Scalar.HALF)) {
      return value;
    }
    Texels halves =
        new Texels(
            it.type().scalars() + value.size() == 3
                ? TexelFormat.RG16FLOAT
                : TexelFormat.RGBA16FLOAT);
    return fromHalves ? halves.encode(value) : halves.decode(value);
  }

  private static Scalars arithmetic(Expression it) {
    return switch (it.op()) {
      case F_ADD -> it.each(Primitive.PLUS);
      case F_SUB -> it.each(Primitive.MINUS);
      case F_MUL, VECTOR_TIMES_SCALAR, MATRIX_TIMES_SCALAR -> it.each(Primitive.TIMES);
      case F_DIV -> it.each(Primitive.OVER);
      case F_NEGATE -> it.each(Primitive.NEGATE);
      case F_REM -> it.binary((x, y) -> x.minus(y.times(Floats.trunc(x.over(y)))));
      case F_MOD -> it.binary((x, y) -> x.minus(y.times(x.over(y).floor())));
      case F_CONVERT -> it.scalars(0);
      case QUANTIZE_TO_F16 -> it.each(Primitive.ROUND_TO_HALF);
      case CONVERT_F_TO_S -> it.each(Primitive.FLOAT_TO_SIGNED);
      case CONVERT_S_TO_F -> it.each(Primitive.SIGNED_TO_FLOAT);
      case CONVERT_F_TO_U -> it.unary(Integers::floatToUnsigned);
      case CONVERT_U_TO_F -> it.unary(Integers::unsignedToFloat);
      case DOT -> Scalars.of(it.scalars(0).dot(it.scalars(1)));
      case MATRIX_TIMES_VECTOR -> it.matrix(0).times(new Matrix(it.scalars(1), 1)).scalars();
      // A vector's type has as many parts as a matrix of one row has columns.
      case VECTOR_TIMES_MATRIX, MATRIX_TIMES_MATRIX -> it.matrix(0).times(it.matrix(1)).scalars();
      case OUTER_PRODUCT -> new Matrix(it.scalars(0), 1).times(it.matrix(1)).scalars();
      case DPDX, DPDX_FINE -> it.unary(x -> Quads.fine(x, Quads.ACROSS));
      case DPDY, DPDY_FINE -> it.unary(x -> Quads.fine(x, Quads.DOWN));
      case FWIDTH, FWIDTH_FINE ->
          it.unary(x -> Quads.fine(x, Quads.ACROSS).abs().plus(Quads.fine(x, Quads.DOWN).abs()));
      case DPDX_COARSE -> it.unary(x -> Quads.coarse(x, Quads.ACROSS));
      case DPDY_COARSE -> it.unary(x -> Quads.coarse(x, Quads.DOWN));
      case FWIDTH_COARSE ->
          it.unary(
              x -> Quads.coarse(x, Quads.ACROSS).abs().plus(Quads.coarse(x, Quads.DOWN).abs()));
      default -> integer(it);
    };
  }

  private static Scalars integer(Expression it) {
    return switch (it.op()) {
      case I_ADD -> it.each(Primitive.ADD);
      case I_SUB -> it.each(Primitive.SUBTRACT);
      case I_MUL -> it.each(Primitive.MULTIPLY);
      case S_NEGATE -> it.unary(x -> x.subtractFrom(0));
      case U_DIV -> it.binary(Integers::divideUnsigned);
      case S_DIV -> it.binary(Integers::divideSigned);
      case U_MOD -> it.binary(Integers::remainderUnsigned);
      case S_REM -> it.binary(Integers::remainderSigned);
      case S_MOD -> it.binary(Integers::modulo);
      case I_ADD_CARRY ->
          it.binary(Value::add).followedBy(it.binary((x, y) -> x.add(y).lessUnsigned(x).and(1)));
      case I_SUB_BORROW ->
          it.binary(Value::subtract).followedBy(it.binary((x, y) -> x.lessUnsigned(y).and(1)));
      case U_MUL_EXTENDED ->
          it.binary(Value::multiply).followedBy(it.binary(Integers::multiplyHighUnsigned));
      case S_MUL_EXTENDED ->
          it.binary(Value::multiply).followedBy(it.binary(Integers::multiplyHighSigned));
      case SHIFT_LEFT_LOGICAL -> it.each(Primitive.SHIFT_LEFT);
      case SHIFT_RIGHT_LOGICAL -> it.each(Primitive.SHIFT_RIGHT);
      case SHIFT_RIGHT_ARITHMETIC -> it.each(Primitive.SHIFT_RIGHT_SIGNED);
      case BITWISE_AND -> it.each(Primitive.AND);
      case BITWISE_OR -> it.each(Primitive.OR);
      case BITWISE_XOR -> it.each(Primitive.XOR);
      case NOT -> it.unary(x -> x.xor(-1));
      case BIT_COUNT -> it.each(Primitive.BIT_COUNT);
      case BIT_REVERSE -> it.each(Primitive.REVERSE_BITS);
      case BIT_FIELD_INSERT ->
          it.binary(
              (base, insert) -> Integers.insertBits(base, insert, it.scalar(2), it.scalar(3)));
      case BIT_FIELD_U_EXTRACT ->
          it.ternary(
              (x, offset, count) -> Integers.extractBits(x, offset, count, Primitive.SHIFT_RIGHT));
      case BIT_FIELD_S_EXTRACT ->
          it.ternary((x, offset, count) ->
              Integers.extractBits(x, offset, count, Primitive.SHIFT_RIGHT_SIGNED));
      default -> logical(it);
    };
  }

  private static Scalars logical(Expression it) {
    return switch (it.op()) {
      case LOGICAL_AND -> it.each(Primitive.BOTH);
      case LOGICAL_OR -> it.each(Primitive.EITHER);
      case LOGICAL_NOT -> it.each(Primitive.NOT);
      case ALL -> Scalars.of(it.scalars(0).reduce(Value::both));
      case ANY -> Scalars.of(it.scalars(0).reduce(Value::either));
      case I_EQUAL, LOGICAL_EQUAL -> it.each(Primitive.EQUAL);
      case I_NOT_EQUAL, LOGICAL_NOT_EQUAL -> it.binary((x, y) -> x.equal(y).not());
      case S_LESS_THAN -> it.each(Primitive.LESS_SIGNED);
      case S_GREATER_THAN -> it.binary((x, y) -> y.lessSigned(x));
      case S_LESS_THAN_EQUAL -> it.binary((x, y) -> y.lessSigned(x).not());
      case S_GREATER_THAN_EQUAL -> it.binary((x, y) -> x.lessSigned(y).not());
      case U_LESS_THAN -> it.each(Primitive.LESS_UNSIGNED);
      case U_GREATER_THAN -> it.binary((x, y) -> y.lessUnsigned(x));
      case U_LESS_THAN_EQUAL -> it.binary((x, y) -> y.lessUnsigned(x).not());
      case U_GREATER_THAN_EQUAL -> it.binary((x, y) -> x.lessUnsigned(y).not());
      case IS_NAN -> it.unary(x -> x.sameAs(x).not());
      case IS_INF -> it.unary(x -> x.abs().sameAs(x.builder().number(Float.POSITIVE_INFINITY)));
      case F_ORD_EQUAL -> it.each(Primitive.SAME_AS);
      case F_ORD_NOT_EQUAL -> it.binary((x, y) -> x.below(y).either(y.below(x)));
      case F_ORD_LESS_THAN -> it.each(Primitive.BELOW);
      case F_ORD_GREATER_THAN -> it.binary((x, y) -> y.below(x));
      case F_ORD_LESS_THAN_EQUAL -> it.each(Primitive.AT_MOST);
      case F_ORD_GREATER_THAN_EQUAL -> it.binary((x, y) -> y.atMost(x));
      case F_UNORD_EQUAL -> it.binary((x, y) -> x.below(y).either(y.below(x)).not());
      case F_UNORD_NOT_EQUAL -> it.binary((x, y) -> x.sameAs(y).not());
      case F_UNORD_LESS_THAN -> it.binary((x, y) -> y.atMost(x).not());
      case F_UNORD_GREATER_THAN -> it.binary((x, y) -> x.atMost(y).not());
      case F_UNORD_LESS_THAN_EQUAL -> it.binary((x, y) -> y.below(x).not());
      case F_UNORD_GREATER_THAN_EQUAL -> it.binary((x, y) -> x.below(y).not());
      default ->
          throw new InvalidSpirvException(
              "the SPIR-V instruction " + it.op() + " is not supported here");
    };
  }
}
