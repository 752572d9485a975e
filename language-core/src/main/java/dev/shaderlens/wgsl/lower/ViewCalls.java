package dev.shaderlens.wgsl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Offsets;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.BufferViews;
import java.util.List;

/** WGSL, "Buffer View Built-in Functions". A view that does not fit becomes one that does. */
final class ViewCalls {
  private ViewCalls() {}

  /**
   * Lowers {@code bufferView}, or {@code bufferArrayView} if there is a size among the arguments.
   */
  static Address view(IrBuilder builder, Type type, List<Operand> arguments) {
    Address buffer = (Address) arguments.getFirst();
    Operand length = Offsets.size(builder, buffer);
    Constant least = Constant.u32(BufferViews.leastSize(type));
    Operand wanted =
        builder.binary(
            Operator.AND,
            builder.convert(arguments.get(1), Scalar.U32),
            Constant.u32(-Layout.of(type).align()));
    Operand last =
        builder.binary(Operator.SUBTRACT, builder.math(Opcode.MAX, length, least), least);
    Operand offset =
        builder.select(
            builder.binary(Operator.LESS_OR_EQUAL, wanted, last), wanted, Constant.u32(0));
    Operand size = builder.binary(Operator.SUBTRACT, length, offset);
    if (arguments.size() > 2) {
      size = builder.math(Opcode.MIN, builder.convert(arguments.get(2), Scalar.U32), size);
    }
    return buffer.view(type, offset, builder.math(Opcode.MAX, size, least));
  }
}
