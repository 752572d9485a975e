package dev.shaderlens.wgsl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Connects an entry point's parameters and result to one stage variable for each scalar or vector.
 */
final class StageInterface {
  private static final Type COUNTS = new Type.Vector(Scalar.U32, 3);

  private final Expressions code;
  private final IrBuilder builder;
  private final List<Integer> workgroupSize;
  private final Map<Io, Variable> inputs = new HashMap<>();

  StageInterface(Expressions code, List<Integer> workgroupSize) {
    this.code = code;
    this.builder = code.builder();
    this.workgroupSize = workgroupSize;
  }

  void call(Symbol.Function main) {
    List<Operand> arguments =
        main.parameters().stream()
            .map(parameter ->
                read(
                    parameter.name(),
                    code.lowering().type(parameter.type()),
                    parameter.decorations().io()))
            .toList();
    Operand result = code.call(main, arguments);
    if (result.type() != Special.VOID) {
      write(
          Objects.requireNonNullElse(main.resultIo().builtin(), "result"), result, main.resultIo());
    }
  }

  private Operand read(String name, Type type, Io io) {
    if (type instanceof StructType struct) {
      return builder.construct(
          struct,
          struct.members().stream()
              .map(member -> read(member.name(), member.type(), member.io()))
              .toList());
    }
    if ("workgroup_index".equals(io.builtin())) {
      return linear(counts("workgroup_id"), counts("num_workgroups"));
    }
    if ("global_invocation_index".equals(io.builtin())) {
      Operand size = builder.construct(COUNTS, i -> Constant.u32(workgroupSize.get(i)));
      return linear(
          counts("global_invocation_id"),
          builder.binary(Operator.MULTIPLY, counts("num_workgroups"), size));
    }
    boolean half = type.scalar() == Scalar.F16;
    Variable input =
        inputs.computeIfAbsent(
            io,
            _ ->
                Variable.ofStage(
                    name, AddressSpace.INPUT, half ? type.withScalar(Scalar.F32) : type, io));
    Operand value = builder.load(input.address());
    return half ? builder.convert(value, Scalar.F16) : value;
  }

  /** 16-bit values cross between stages as 32-bit ones, which every device can do. */
  private void write(String name, Operand value, Io io) {
    if (value.type() instanceof StructType struct) {
      for (int i = 0; i < struct.partCount(); i++) {
        write(struct.members().get(i).name(), builder.part(value, i), struct.members().get(i).io());
      }
    } else {
      Operand wide =
          value.type().scalar() == Scalar.F16 ? builder.convert(value, Scalar.F32) : value;
      builder.store(Variable.ofStage(name, AddressSpace.OUTPUT, wide.type(), io).address(), wide);
    }
  }

  private Operand counts(String builtin) {
    return read(builtin, COUNTS, Io.ofBuiltin(builtin));
  }

  private Operand linear(Operand position, Operand extent) {
    Operand index = builder.part(position, 2);
    for (int axis = 1; axis >= 0; axis--) {
      index =
          builder.binary(
              Operator.ADD,
              builder.binary(Operator.MULTIPLY, index, builder.part(extent, axis)),
              builder.part(position, axis));
    }
    return index;
  }
}
