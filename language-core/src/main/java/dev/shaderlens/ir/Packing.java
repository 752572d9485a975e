package dev.shaderlens.ir;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;

/** Moves the components of an integer vector into and out of equal fields of one word. */
public final class Packing {
  private Packing() {}

  /** The first component goes into the lowest bits. */
  public static Operand pack(IrBuilder builder, Operand vector) {
    int count = vector.type().partCount();
    int width = Integer.SIZE / count;
    Operand fields =
        builder.binary(Operator.AND, builder.convert(vector, Scalar.U32), (1 << width) - 1);
    Operand shifts = builder.construct(fields.type(), i -> Constant.u32((long) i * width));
    return combine(builder, Operator.OR, builder.binary(Operator.SHIFT_LEFT, fields, shifts));
  }

  /** Signed fields keep their sign. */
  public static Operand unpack(IrBuilder builder, Operand word, Type.Vector type) {
    int width = Integer.SIZE / type.size();
    Operand shifts =
        builder.construct(
            type.withScalar(Scalar.U32), i -> Constant.u32(Integer.SIZE - (i + 1L) * width));
    Operand topmost = builder.bitcast(builder.binary(Operator.SHIFT_LEFT, word, shifts), type);
    return builder.binary(Operator.SHIFT_RIGHT, topmost, Integer.SIZE - width);
  }

  /** Joins all components with an operator. */
  public static Operand combine(IrBuilder builder, Operator operator, Operand vector) {
    return builder.parts(vector).stream()
        .reduce((left, right) -> builder.binary(operator, left, right))
        .orElseThrow();
  }
}
