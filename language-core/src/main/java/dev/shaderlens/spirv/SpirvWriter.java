package dev.shaderlens.spirv;

import dev.shaderlens.ir.BuffersAsWords;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.SplitBufferAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes the IR as SPIR-V 1.3 for Vulkan 1.1. */
public final class SpirvWriter {
  private final Assembly assembly;
  private final TypeWriter types;
  private final GlobalWriter globals;
  private final Map<Procedure, Integer> functions = new HashMap<>();

  private SpirvWriter(Assembly assembly) {
    this.assembly = assembly;
    this.types = new TypeWriter(assembly);
    this.globals = new GlobalWriter(assembly, types);
  }

  public static int[] write(IrModule module) {
    return new SpirvWriter(new Assembly(null, "")).module(legalize(module));
  }

  /** Also writes the author's names, and the line and column of every statement. */
  public static int[] writeWithDebugInformation(IrModule module, String fileName) {
    return new SpirvWriter(new Assembly(module.lines(), fileName)).module(legalize(module));
  }

  /** A module as the bytes of a {@code .spv} file. */
  public static byte[] toBytes(int[] words) {
    ByteBuffer bytes =
        ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words);
    return bytes.array();
  }

  /** Runs the passes that leave only what SPIR-V can express. */
  static IrModule legalize(IrModule module) {
    Predicate<Variable> asWords = new VulkanLayout()::needsWords;
    return BuffersAsWords.run(SplitBufferAccess.run(module, asWords), asWords);
  }

  private int[] module(IrModule module) {
    for (IrModule.Entry entry : module.entries()) {
      entry.procedure().globals().forEach(variable -> globals.declare(variable, entry.stage()));
    }
    for (Procedure procedure : module.procedures()) {
      Emitter emitter = new Emitter(assembly, types, globals, procedure.place().isPresent());
      functions.put(procedure, new FunctionWriter(emitter, functions).write(procedure));
    }
    module.entries().forEach(this::entryPoint);
    return assembly.words();
  }

  private void entryPoint(IrModule.Entry entry) {
    int function = Objects.requireNonNull(functions.get(entry.procedure()));
    List<Variable> outputs = entry.variables(AddressSpace.OUTPUT);
    List<Integer> stageVariables =
        Stream.concat(entry.variables(AddressSpace.INPUT).stream(), outputs.stream())
            .map(globals::id)
            .toList();
    ExecutionModel model =
        switch (entry.stage()) {
          case VERTEX -> ExecutionModel.VERTEX;
          case FRAGMENT -> ExecutionModel.FRAGMENT;
          case COMPUTE -> ExecutionModel.GL_COMPUTE;
        };
    assembly.entryPoints.add(Op.ENTRY_POINT, model, function, entry.name(), stageVariables);
    if (entry.stage() == Stage.COMPUTE) {
      assembly.modes.add(
          Op.EXECUTION_MODE, function, ExecutionMode.LOCAL_SIZE, entry.workgroupSize());
    } else if (entry.stage() == Stage.FRAGMENT) {
      assembly.modes.add(Op.EXECUTION_MODE, function, ExecutionMode.ORIGIN_UPPER_LEFT);
    }
    for (Variable output : outputs) {
      if ("frag_depth".equals(output.io().builtin())) {
        assembly.modes.add(Op.EXECUTION_MODE, function, ExecutionMode.DEPTH_REPLACING);
      }
      String mode = output.io().depthMode();
      if (mode != null) {
        assembly.modes.add(
            Op.EXECUTION_MODE,
            function,
            mode.equals("less") ? ExecutionMode.DEPTH_LESS : ExecutionMode.DEPTH_GREATER);
      }
    }
  }
}
