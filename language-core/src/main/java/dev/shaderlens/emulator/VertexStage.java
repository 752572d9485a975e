package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A compiled vertex shader, with the register of each port. */
record VertexStage(
    Executable executable,
    Register count,
    Map<Port, Register> inputs,
    List<Port> outputPorts,
    List<Register> outputs) {
  static VertexStage compile(Shader shader, Task task) {
    return shader
        .entry()
        .translate(
            Task.LANES,
            task.bindings(),
            invocation -> {
              Builder builder = invocation.builder();
              Value count = builder.input(false);
              builder.restrictTo(builder.lane().lessSigned(count));
              Map<Port, Value> inputs = new HashMap<>();
              Map<Port, Value> outputs =
                  invocation.run(port -> inputs.computeIfAbsent(port, _ -> builder.input(true)));
              return () -> {
                List<Value> values = List.copyOf(outputs.values());
                Executable executable = task.link(builder, values);
                return new VertexStage(
                    executable,
                    executable.register(count),
                    executable.registers(inputs),
                    List.copyOf(outputs.keySet()),
                    executable.registers(values));
              };
            });
  }

  Vertices run(Task task, Mesh mesh) {
    long size = mesh.vertexCount();
    if (size * Math.max(1, outputs.size()) > Machine.MAX_WORDS) {
      throw new EmulatorException("the mesh has too many vertices to draw");
    }
    int[] words = new int[(int) size * outputs.size()];
    task.inParallel(
        executable,
        Math.ceilDiv(size, Task.LANES),
        machine ->
            batch -> {
              int first = (int) batch * Task.LANES;
              int lanes = (int) Math.min(Task.LANES, size - first);
              machine.set(count, lanes);
              inputs.forEach((port, register) -> {
                for (int lane = 0; lane < lanes; lane++) {
                  machine.set(register, lane, input(port, mesh, first + lane));
                }
              });
              machine.run();
              for (int i = 0; i < lanes * outputs.size(); i++) {
                words[first * outputs.size() + i] =
                    machine.get(outputs.get(i % outputs.size()), i / outputs.size());
              }
            });
    return new Vertices(outputPorts, words);
  }

  /** A component that the mesh lacks is 0, but for the fourth, which is 1. */
  private static int input(Port port, Mesh mesh, int vertex) {
    return switch (port) {
      case Port.Fixed fixed -> fixed.builtIn() == BuiltIn.VERTEX_INDEX ? vertex : 0;
      case Port.Located located -> {
        Mesh.Attribute attribute = mesh.attributes().get(located.location());
        if (attribute != null && located.component() < attribute.components()) {
          int[] data = attribute.data().words();
          yield data[
              Math.min(vertex * attribute.components() + located.component(), data.length - 1)];
        }
        yield located.component() < 3
            ? 0
            : located.type().isFloat() ? Float.floatToRawIntBits(1) : 1;
      }
    };
  }
}
