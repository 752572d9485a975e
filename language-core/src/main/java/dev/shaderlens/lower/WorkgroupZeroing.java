package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Offsets;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Lets the invocations of a workgroup share the work of zeroing its memory. */
final class WorkgroupZeroing {
  private static final String INDEX = "local_invocation_index";

  private WorkgroupZeroing() {}

  static void write(IrBuilder builder, Set<Variable> used, List<Integer> workgroupSize) {
    List<Variable> shared =
        used.stream().filter(each -> each.space() == AddressSpace.WORKGROUP).toList();
    if (shared.isEmpty()) {
      return;
    }
    Variable input =
        used.stream()
            .filter(each -> INDEX.equals(each.io().builtin()))
            .findFirst()
            .orElseGet(
                () -> Variable.ofStage(INDEX, AddressSpace.INPUT, Scalar.U32, Io.ofBuiltin(INDEX)));
    Operand index = builder.load(input.address());
    long invocations = workgroupSize.stream().mapToLong(size -> size).reduce(1, (a, b) -> a * b);
    shared.forEach(variable -> zero(builder, variable.address(), index, invocations));
    builder.apply(Opcode.WORKGROUP_BARRIER, Special.VOID);
  }

  private static void zero(IrBuilder builder, Address memory, Operand index, long invocations) {
    switch (memory.type()) {
      case Type.Buffer buffer -> {
        int words = (int) Math.ceilDiv(Layout.of(buffer).size(), Integer.BYTES);
        zero(
            builder,
            memory.view(
                new Type.Array(Scalar.U32, words), Constant.u32(0), Offsets.size(builder, memory)),
            index,
            invocations);
      }
      case Type.Array array ->
          builder.count(
              "",
              index,
              array.partCount(),
              invocations,
              i -> builder.store(memory.element(i), Constant.zero(array.element())));
      case StructType struct
          when memory.steps().isEmpty() && Traits.of(struct).has(Traits.Holds.ARRAY) ->
          IntStream.range(0, struct.partCount())
              .forEach(i -> zero(builder, memory.part(i), index, invocations));
      default ->
          builder.when(
              builder.binary(Operator.EQUAL, index, 0),
              () -> builder.store(memory, Constant.zero(memory.type())));
    }
  }
}
