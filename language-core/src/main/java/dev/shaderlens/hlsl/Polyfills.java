package dev.shaderlens.hlsl;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Packing;
import dev.shaderlens.ir.Rewriter;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/** The pass that spells out the operations that HLSL lacks, or that its compilers disagree on. */
final class Polyfills {
  private static final Type.Vector HALVES = new Type.Vector(Scalar.F16, 2);

  private final IrBuilder builder;
  private final Statement.Apply apply;

  private Polyfills(IrBuilder builder, Statement.Apply apply) {
    this.builder = builder;
    this.apply = apply;
  }

  static IrModule run(IrModule module) {
    return Rewriter.rewrite(
        module,
        (builder, apply) ->
            apply.operands().isEmpty()
                ? builder.keep(apply)
                : new Polyfills(builder, apply).rewrite());
  }

  private Operand rewrite() {
    Operand x = apply.operand(0);
    Type type = apply.type();
    return switch (apply.operation()) {
      case Operation.Arithmetic(Operator operator)
          when operator == Operator.REMAINDER && !IrBuilder.scalar(x).isUnsigned() ->
          remainder(x, apply.operand(1));
      // HLSL 2021 has no `?:` by component, and earlier versions have no `select`.
      case Opcode.SELECT ->
          x.type() instanceof Scalar
              ? builder.keep(apply)
              : builder.construct(
                  type,
                  i ->
                      builder.select(
                          builder.part(x, i),
                          builder.part(apply.operand(1), i),
                          builder.part(apply.operand(2), i)));
      case Opcode.ASINH ->
          times(builder.math(Opcode.SIGN, x), inverseHyperbolic(builder.math(Opcode.ABS, x), 1));
      case Opcode.ACOSH -> inverseHyperbolic(x, -1);
      case Opcode.ATANH -> {
        Operand ratio =
            builder.binary(
                Operator.DIVIDE,
                builder.binary(Operator.ADD, x, 1),
                minus(Constant.of(type, 1), x));
        yield builder.binary(Operator.MULTIPLY, builder.math(Opcode.LOG, ratio), 0.5);
      }
      case Opcode.NORMALIZE ->
          type instanceof Scalar ? builder.math(Opcode.SIGN, x) : builder.keep(apply);
      case Opcode.LDEXP -> scaled(x, apply.operand(1));
      case Opcode.FREXP -> fractionAndExponent(x);
      case Opcode.EXTRACT_BITS -> extractBits(x, apply.operand(1), apply.operand(2));
      case Opcode.INSERT_BITS ->
          insertBits(x, apply.operand(1), apply.operand(2), apply.operand(3));
      case Opcode.PACK2X16SNORM, Opcode.PACK4X8SNORM -> packNormalized(x, Scalar.I32);
      case Opcode.PACK2X16UNORM, Opcode.PACK4X8UNORM -> packNormalized(x, Scalar.U32);
      case Opcode.UNPACK2X16SNORM, Opcode.UNPACK4X8SNORM ->
          builder.math(Opcode.MAX, unpackNormalized(x, Scalar.I32), Constant.of(type, -1));
      case Opcode.UNPACK2X16UNORM, Opcode.UNPACK4X8UNORM -> unpackNormalized(x, Scalar.U32);
      case Opcode.BITCAST ->
          type.scalar() == Scalar.F16
              ? toHalves(x)
              : IrBuilder.scalar(x) == Scalar.F16 ? fromHalves(x) : builder.keep(apply);
      case Opcode.INVERSE -> inverse(x);
      default -> builder.keep(apply);
    };
  }

  private Operand remainder(Operand dividend, Operand divisor) {
    Operand quotient = builder.binary(Operator.DIVIDE, dividend, divisor);
    return minus(
        dividend,
        times(
            divisor,
            IrBuilder.scalar(dividend).isFloat()
                ? builder.math(Opcode.TRUNC, quotient)
                : quotient));
  }

  private Operand inverseHyperbolic(Operand x, int underRoot) {
    Operand root = builder.math(Opcode.SQRT, builder.binary(Operator.ADD, times(x, x), underRoot));
    return builder.math(Opcode.LOG, builder.binary(Operator.ADD, x, root));
  }

  /** In two steps, because the power of two may be out of range where the result is not. */
  private Operand scaled(Operand x, Operand exponent) {
    Operand half = builder.binary(Operator.SHIFT_RIGHT, exponent, 1);
    return times(times(x, powerOfTwo(half, x)), powerOfTwo(minus(exponent, half), x));
  }

  private Operand powerOfTwo(Operand exponent, Operand like) {
    return builder.math(Opcode.EXP2, builder.convert(exponent, IrBuilder.scalar(like)));
  }

  private Operand fractionAndExponent(Operand x) {
    Operand wide = builder.convert(x, Scalar.F32);
    Operand bits = builder.bitcast(wide, wide.type().withScalar(Scalar.U32));
    Operand biased =
        builder.binary(Operator.AND, builder.binary(Operator.SHIFT_RIGHT, bits, 23), 0xFF);
    Operand isNormal = builder.binary(Operator.NOT_EQUAL, biased, 0);
    Operand fraction =
        builder.binary(Operator.OR, builder.binary(Operator.AND, bits, 0x807F_FFFFL), 0x3F00_0000);
    Operand exponent = builder.binary(Operator.SUBTRACT, builder.convert(biased, Scalar.I32), 126);
    return builder.construct(
        apply.type(),
        List.of(
            builder.convert(
                builder.bitcast(
                    times(fraction, builder.convert(isNormal, Scalar.U32)), wide.type()),
                IrBuilder.scalar(x)),
            times(exponent, builder.convert(isNormal, Scalar.I32))));
  }

  private Operand extractBits(Operand x, Operand offset, Operand count) {
    Operand unused = minus(Constant.u32(Integer.SIZE), count);
    Operand topmost = builder.binary(Operator.SHIFT_LEFT, x, minus(unused, offset));
    return builder.select(
        builder.binary(Operator.EQUAL, count, 0),
        Constant.zero(x.type()),
        builder.binary(Operator.SHIFT_RIGHT, topmost, unused));
  }

  private Operand insertBits(Operand x, Operand bits, Operand offset, Operand count) {
    Operand ones =
        builder.binary(
            Operator.SHIFT_RIGHT, Constant.u32(-1), minus(Constant.u32(Integer.SIZE), count));
    Operand mask =
        builder.convert(builder.binary(Operator.SHIFT_LEFT, ones, offset), IrBuilder.scalar(x));
    Operand changes =
        builder.binary(Operator.XOR, x, builder.binary(Operator.SHIFT_LEFT, bits, offset));
    return builder.select(
        builder.binary(Operator.EQUAL, count, 0),
        x,
        builder.binary(Operator.XOR, x, builder.binary(Operator.AND, changes, mask)));
  }

  private Operand packNormalized(Operand vector, Scalar field) {
    Operand clamped =
        builder.math(
            Opcode.CLAMP,
            vector,
            Constant.of(Scalar.F32, field.isUnsigned() ? 0 : -1),
            Constant.of(Scalar.F32, 1));
    Operand scaled = builder.binary(Operator.MULTIPLY, clamped, largest(vector.type(), field));
    return Packing.pack(
        builder,
        builder.convert(
            builder.math(Opcode.FLOOR, builder.binary(Operator.ADD, scaled, 0.5)), field));
  }

  private Operand unpackNormalized(Operand word, Scalar field) {
    Operand fields =
        Packing.unpack(builder, word, new Type.Vector(field, apply.type().partCount()));
    return builder.binary(
        Operator.DIVIDE, builder.convert(fields, Scalar.F32), largest(apply.type(), field));
  }

  private static int largest(Type vector, Scalar field) {
    return (1 << (Integer.SIZE / vector.partCount() - (field.isUnsigned() ? 0 : 1))) - 1;
  }

  private Operand toHalves(Operand value) {
    List<Operand> pairs =
        builder.parts(builder.bitcast(value, value.type().withScalar(Scalar.U32))).stream()
            .map(word ->
                builder.convert(
                    builder.apply(Opcode.UNPACK2X16FLOAT, HALVES.withScalar(Scalar.F32), word),
                    Scalar.F16))
            .toList();
    return pairs.size() == 1 ? pairs.getFirst() : builder.construct(apply.type(), pairs);
  }

  private Operand fromHalves(Operand halves) {
    Operand wide = builder.convert(halves, Scalar.F32);
    Operand words =
        builder.construct(
            apply.type().withScalar(Scalar.U32),
            i ->
                builder.apply(
                    Opcode.PACK2X16FLOAT,
                    Scalar.U32,
                    builder.swizzle(wide, List.of(2 * i, 2 * i + 1))));
    return builder.bitcast(words, apply.type());
  }

  /** The adjugate over the determinant. */
  private Operand inverse(Operand matrix) {
    Type.Matrix type = (Type.Matrix) matrix.type();
    Operand determinant = builder.apply(Opcode.DETERMINANT, type.element(), matrix);
    List<Operand> columns = builder.parts(matrix);
    return builder.construct(
        type,
        column ->
            builder.binary(
                Operator.DIVIDE,
                builder.construct(type.column(), row -> cofactor(columns, row, column)),
                determinant));
  }

  private Operand cofactor(List<Operand> columns, int column, int row) {
    int size = columns.size() - 1;
    List<Integer> rows = IntStream.rangeClosed(0, size).filter(i -> i != row).boxed().toList();
    List<Operand> rest =
        IntStream.rangeClosed(0, size)
            .filter(i -> i != column)
            .mapToObj(i -> builder.swizzle(columns.get(i), rows))
            .toList();
    Scalar scalar = IrBuilder.scalar(rest.getFirst());
    Operand minor =
        size == 1
            ? rest.getFirst()
            : builder.apply(
                Opcode.DETERMINANT,
                scalar,
                builder.construct(new Type.Matrix(scalar, size, size), rest));
    return (column + row) % 2 == 0 ? minor : builder.unary(Operator.NEGATE, minor);
  }

  private Operand times(Operand left, Operand right) {
    return builder.binary(Operator.MULTIPLY, left, right);
  }

  private Operand minus(Operand left, Operand right) {
    return builder.binary(Operator.SUBTRACT, left, right);
  }
}
