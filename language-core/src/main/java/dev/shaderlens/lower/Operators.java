package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.stream.IntStream;

/** The operators of the source languages, which are defined for all operands and take matrices. */
public final class Operators {
  private final IrBuilder builder;

  Operators(IrBuilder builder) {
    this.builder = builder;
  }

  public Operand unary(Operator operator, Operand operand) {
    if (operator == Operator.ADD) {
      return operand;
    }
    return operand.type() instanceof Type.Matrix matrix
        ? builder.construct(matrix, i -> builder.unary(operator, builder.part(operand, i)))
        : builder.unary(operator, operand);
  }

  public Operand binary(Operator operator, Operand left, Operand right) {
    if (left.type() instanceof Type.Matrix || right.type() instanceof Type.Matrix) {
      boolean scalar = left.type() instanceof Scalar || right.type() instanceof Scalar;
      return operator == Operator.MULTIPLY && !scalar
          ? product(left, right)
          : byColumn(operator, left, right);
    }
    if (operator.isShift()) {
      return builder.binary(operator, left, shift(builder.convert(right, Scalar.U32)));
    }
    if ((operator == Operator.DIVIDE || operator == Operator.REMAINDER)
        && IrBuilder.scalar(left).isInteger()) {
      return builder.binary(operator, left, divisor(left, right));
    }
    return builder.binary(
        operator == Operator.LOGICAL_XOR ? Operator.NOT_EQUAL : operator, left, right);
  }

  /** Applies an operator to matrices by component. One operand may be a scalar. */
  public Operand byColumn(Operator operator, Operand left, Operand right) {
    Type type = left.type() instanceof Type.Matrix ? left.type() : right.type();
    return builder.construct(
        type, i -> builder.binary(operator, column(left, i), column(right, i)));
  }

  /** Whether two values of any one type are the same throughout. */
  Operand allEqual(Operand left, Operand right) {
    return switch (left.type()) {
      case Scalar _ -> builder.binary(Operator.EQUAL, left, right);
      case Type.Vector _ ->
          builder.apply(Opcode.ALL, Scalar.BOOL, builder.binary(Operator.EQUAL, left, right));
      default ->
          IntStream.range(0, left.type().partCount())
              .mapToObj(i -> allEqual(builder.part(left, i), builder.part(right, i)))
              .reduce((first, second) -> builder.binary(Operator.LOGICAL_AND, first, second))
              .orElseThrow();
    };
  }

  private Operand column(Operand operand, int index) {
    return operand.type() instanceof Scalar ? operand : builder.part(operand, index);
  }

  private Operand product(Operand left, Operand right) {
    Scalar scalar = IrBuilder.scalar(left);
    Type type;
    if (!(left.type() instanceof Type.Matrix first)) {
      type = new Type.Vector(scalar, right.type().partCount());
    } else if (right.type() instanceof Type.Matrix second) {
      type = new Type.Matrix(scalar, second.columns(), first.rows());
    } else {
      type = first.column();
    }
    return builder.apply(Opcode.MATRIX_PRODUCT, type, left, right);
  }

  /** WGSL, "Bit Expressions": the distance is taken modulo the width. */
  private Operand shift(Operand distance) {
    return distance instanceof Constant known
            && known.scalars().allMatch(each -> each.integer() < Integer.SIZE)
        ? distance
        : builder.binary(Operator.AND, distance, Integer.SIZE - 1);
  }

  /** WGSL, "Arithmetic Expressions": dividing by zero, or with overflow, is dividing by one. */
  private Operand divisor(Operand left, Operand right) {
    if (right instanceof Constant known
        && known.scalars().allMatch(each -> each.integer() > 0 || each.integer() < -1)) {
      return right;
    }
    Scalar scalar = IrBuilder.scalar(right);
    Operand unsafe = builder.binary(Operator.EQUAL, right, 0);
    if (!scalar.isUnsigned()) {
      Operand overflows =
          builder.binary(
              Operator.AND,
              builder.binary(Operator.EQUAL, left, Integer.MIN_VALUE),
              builder.binary(Operator.EQUAL, right, -1));
      unsafe = builder.binary(Operator.OR, unsafe, overflows);
    }
    return builder.select(unsafe, Constant.of(scalar, 1), right);
  }
}
