package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.type.TexelFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fragment shader compiled to take its inputs lane by lane from a {@link Rasteriser}.
 *
 * @param count the input for how many lanes are in use
 * @param covered the input for whether a lane's pixel is in its triangle
 */
record RasterStage(
    Executable executable,
    Register count,
    Register covered,
    List<Register> position,
    Map<Port, Register> inputs,
    Fragments<Register> fragments) {
  /** The rows that one thread draws at a time, going through all triangles in their order. */
  private static final int BAND = 16;

  static RasterStage compile(Shader shader, Task task, List<TexelFormat> targets) {
    return shader
        .entry()
        .translate(
            Task.LANES,
            task.bindings(),
            invocation -> {
              Builder builder = invocation.builder();
              Value count = builder.input(false);
              Value covered = builder.input(true);
              Scalars position = Scalars.generate(4, _ -> builder.input(true));
              builder.restrictTo(builder.lane().lessSigned(count));
              Map<Port, Value> inputs = new HashMap<>();
              Fragments<Value> fragments =
                  Fragments.shade(
                      invocation,
                      shader.newProbe(),
                      position,
                      covered,
                      port -> inputs.computeIfAbsent(port, _ -> builder.input(true)),
                      targets);
              return () -> {
                Executable executable = task.link(builder, fragments.all());
                return new RasterStage(
                    executable,
                    executable.register(count),
                    executable.register(covered),
                    executable.registers(position.values()),
                    executable.registers(inputs),
                    fragments.map(executable::register));
              };
            });
  }

  void run(Task task, Mesh mesh, Vertices vertices, List<Image> targets) {
    Image screen = targets.isEmpty() ? mesh.depthTest().orElseThrow().image() : targets.getFirst();
    List<List<Triangle>> bands =
        Stream.<List<Triangle>>generate(ArrayList::new)
            .limit(Math.ceilDiv(screen.height(), BAND))
            .toList();
    assemble(
        mesh,
        vertices,
        screen,
        triangle -> {
          for (int band = triangle.bounds().top() / BAND;
              band < Math.ceilDiv(triangle.bounds().bottom(), BAND);
              band++) {
            bands.get(band).add(triangle);
          }
        });
    task.inParallel(
        executable,
        bands.size(),
        machine -> {
          Rasteriser rasteriser =
              new Rasteriser(
                  this, machine, mesh, vertices, new Canvas(machine, fragments, targets));
          return band ->
              rasteriser.draw(bands.get((int) band), (int) band * BAND, (int) (band + 1) * BAND);
        });
  }

  private static void assemble(
      Mesh mesh, Vertices vertices, Image screen, Consumer<Triangle> consumer) {
    int[] slots =
        IntStream.range(0, 4)
            .map(i -> vertices.find(new Port.Fixed(BuiltIn.POSITION, i)))
            .toArray();
    for (int instance = 0; instance < mesh.instanceCount() && mesh.vertexCount() > 0; instance++) {
      for (int index = 0; index < mesh.indices().length / 3; index++) {
        Triangle.Corner[] corners = new Triangle.Corner[3];
        for (int i = 0; i < 3; i++) {
          int vertex =
              instance * mesh.vertexCount()
                  + Math.clamp(mesh.indices()[3 * index + i], 0, mesh.vertexCount() - 1);
          corners[i] =
              Triangle.Corner.of(
                  vertex,
                  Arrays.stream(slots).mapToDouble(slot -> vertices.number(vertex, slot)).toArray(),
                  screen.width(),
                  screen.height());
        }
        Triangle.of(index, corners, screen.width(), screen.height()).ifPresent(consumer);
      }
    }
  }
}
