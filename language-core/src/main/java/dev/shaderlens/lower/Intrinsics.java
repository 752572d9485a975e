package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Packing;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The built-in functions on plain values, by their WGSL names and with WGSL's meaning. */
public final class Intrinsics {
  private static final int BYTES = 4;

  private final IrBuilder builder;

  public Intrinsics(IrBuilder builder) {
    this.builder = builder;
  }

  /** Lowers a call. Any {@link Opcode} can be named too. */
  public Operand call(String name, Type result, List<Operand> arguments) {
    if (arguments.isEmpty()) {
      return builder.apply(opcode(name), result);
    }
    Operand first = arguments.getFirst();
    return switch (name) {
      case "all", "any" ->
          first.type() instanceof Scalar ? first : builder.apply(opcode(name), result, first);
      case "abs" -> IrBuilder.scalar(first).isUnsigned() ? first : builder.math(Opcode.ABS, first);
      case "bitcast" -> builder.bitcast(first, result);
      case "select" -> builder.select(arguments.get(2), arguments.get(1), first);
      case "saturate" -> clamp(first, like(first, 0), like(first, 1));
      case "clamp" -> clamp(first, arguments.get(1), arguments.get(2));
      case "min", "max", "mix", "step", "smoothstep" ->
          builder.math(opcode(name), arguments.toArray(Operand[]::new));
      case "dot" -> dot(first, arguments.get(1));
      case "modf" -> {
        Operand whole = builder.math(Opcode.TRUNC, first);
        yield builder.construct(
            result, List.of(builder.binary(Operator.SUBTRACT, first, whole), whole));
      }
      case "countLeadingZeros" -> {
        Operand highest =
            builder.math(Opcode.FIRST_LEADING_BIT, builder.convert(first, Scalar.U32));
        yield builder.bitcast(
            builder.binary(Operator.SUBTRACT, Constant.u32(Integer.SIZE - 1), highest), result);
      }
      case "countTrailingZeros" -> {
        Operand lowest =
            builder.math(Opcode.FIRST_TRAILING_BIT, builder.convert(first, Scalar.U32));
        yield builder.bitcast(builder.math(Opcode.MIN, lowest, Constant.u32(Integer.SIZE)), result);
      }
      case "extractBits", "insertBits" -> bitField(opcode(name), arguments);
      case "dot4U8Packed", "dot4I8Packed" ->
          dot(unpackBytes(first, (Scalar) result), unpackBytes(arguments.get(1), (Scalar) result));
      case "unpack4xU8" -> unpackBytes(first, Scalar.U32);
      case "unpack4xI8" -> unpackBytes(first, Scalar.I32);
      case "pack4xU8", "pack4xI8" -> Packing.pack(builder, first);
      case "pack4xU8Clamp" ->
          Packing.pack(builder, builder.math(Opcode.MIN, first, like(first, 255)));
      case "pack4xI8Clamp" ->
          Packing.pack(
              builder, clamp(first, like(first, Byte.MIN_VALUE), like(first, Byte.MAX_VALUE)));
      case "subgroupBroadcast", "subgroupShuffle", "quadBroadcast" ->
          builder.apply(opcode(name), result, first, builder.convert(arguments.get(1), Scalar.U32));
      default -> builder.apply(opcode(name), result, arguments);
    };
  }

  private static Opcode opcode(String name) {
    return Opcode.named(name).orElseThrow(() -> new IllegalStateException("cannot lower " + name));
  }

  private static Constant like(Operand operand, double number) {
    return Constant.of(operand.type(), number);
  }

  private Operand clamp(Operand value, Operand low, Operand high) {
    return IrBuilder.scalar(value).isFloat()
        ? builder.math(Opcode.CLAMP, value, low, high)
        : builder.math(Opcode.MIN, builder.math(Opcode.MAX, value, low), high);
  }

  private Operand dot(Operand left, Operand right) {
    return IrBuilder.scalar(left).isFloat() && left.type() instanceof Type.Vector
        ? builder.apply(Opcode.DOT, IrBuilder.scalar(left), left, right)
        : Packing.combine(builder, Operator.ADD, builder.binary(Operator.MULTIPLY, left, right));
  }

  /** The offset and the count, which come last, are cut to fit the word. */
  private Operand bitField(Opcode opcode, List<Operand> arguments) {
    List<Operand> operands = new ArrayList<>(arguments);
    Operand count = builder.convert(operands.removeLast(), Scalar.U32);
    Operand offset =
        builder.math(
            Opcode.MIN,
            builder.convert(operands.removeLast(), Scalar.U32),
            Constant.u32(Integer.SIZE));
    operands.add(offset);
    operands.add(
        builder.math(
            Opcode.MIN,
            count,
            builder.binary(Operator.SUBTRACT, Constant.u32(Integer.SIZE), offset)));
    return builder.apply(opcode, arguments.getFirst().type(), operands);
  }

  private Operand unpackBytes(Operand word, Scalar scalar) {
    return Packing.unpack(builder, word, new Type.Vector(scalar, BYTES));
  }
}
