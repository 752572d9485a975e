package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Quads;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.type.TexelFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fragment shader compiled to shade one triangle on one {@link Tile} at a time. Each row of tiles
 * belongs to one thread, which goes through the triangles in their order.
 *
 * @param clipsDepth the parameter for whether the near and far planes clip
 * @param fragments with a depth, be it the shader's or the triangle's
 */
record RasterStage(
    Executable executable,
    Register clipsDepth,
    Register blockSize,
    List<TriangleInputs.PlaneInput<Register>> planes,
    Map<Register, ToIntFunction<Triangle>> constants,
    Fragments<Register> fragments) {
  private static final List<Port> POSITION =
      IntStream.range(0, 4).<Port>mapToObj(i -> new Port.Fixed(BuiltIn.POSITION, i)).toList();

  static RasterStage compile(Shader shader, Task task, List<TexelFormat> targets) {
    return shader
        .entry()
        .translate(
            Task.LANES,
            task.bindings(),
            invocation -> {
              Builder builder = invocation.builder();
              TriangleInputs inputs = new TriangleInputs(builder);
              Value clipsDepth = builder.parameter();
              Value blockSize = builder.parameter();
              Scalars position =
                  Scalars.generate(
                      4,
                      i ->
                          i < 2 ? inputs.position.get(i).times(blockSize) : inputs.position.get(i));
              Value depth = inputs.position.get(2);
              Value covered =
                  inputs.inside().both(clipsDepth.not().either(depth.clamp(0, 1).sameAs(depth)));
              Fragments<Value> shaded =
                  builder.guard(
                      Quads.any(covered),
                      () ->
                          Fragments.shade(
                              invocation,
                              shader.newProbe(),
                              position,
                              covered,
                              inputs::port,
                              targets));
              Value finalDepth =
                  shaded
                      .depth()
                      .map(given -> clipsDepth.select(given.clamp(0, 1), given))
                      .orElse(depth);
              Fragments<Value> fragments =
                  new Fragments<>(
                      covered.both(shaded.kept()), Optional.of(finalDepth), shaded.colors());
              return () -> {
                Executable executable = task.link(builder, fragments.all());
                return new RasterStage(
                    executable,
                    executable.register(clipsDepth),
                    executable.register(blockSize),
                    inputs.planes.stream().map(plane -> plane.map(executable::register)).toList(),
                    executable.byRegister(inputs.constants),
                    fragments.map(executable::register));
              };
            });
  }

  void run(Task task, Mesh mesh, Vertices vertices, List<Image> targets) {
    Image screen = targets.isEmpty() ? mesh.depthTest().orElseThrow().image() : targets.getFirst();
    List<List<Triangle>> rows =
        Stream.<List<Triangle>>generate(ArrayList::new)
            .limit(Math.ceilDiv(screen.height(), Tile.HEIGHT))
            .toList();
    assemble(
        mesh,
        vertices,
        screen,
        triangle -> {
          for (int row = triangle.bounds().top() / Tile.HEIGHT;
              row < Math.ceilDiv(triangle.bounds().bottom(), Tile.HEIGHT);
              row++) {
            rows.get(row).add(triangle);
          }
        });
    task.inParallel(
        executable,
        rows.size(),
        machine -> {
          machine.set(clipsDepth, mesh.clipsDepth() ? -1 : 0);
          machine.set(blockSize, Float.floatToRawIntBits(mesh.blockSize()));
          Rasteriser rasteriser =
              new Rasteriser(
                  this, machine, mesh, vertices, new Canvas(machine, fragments, targets));
          return row ->
              rows.get((int) row)
                  .forEach(triangle -> rasteriser.draw(triangle, (int) row * Tile.HEIGHT));
        });
  }

  private static void assemble(
      Mesh mesh, Vertices vertices, Image screen, Consumer<Triangle> consumer) {
    int count = mesh.vertexCount();
    for (int instance = 0; instance < mesh.instanceCount() && count > 0; instance++) {
      List<Triangle.Corner> all =
          IntStream.range(instance * count, (instance + 1) * count)
              .mapToObj(
                  vertex ->
                      Triangle.Corner.of(
                          vertex,
                          POSITION.stream()
                              .mapToDouble(port -> vertices.number(vertex, port))
                              .toArray(),
                          screen.width(),
                          screen.height()))
              .toList();
      for (int index = 0; index < mesh.indices().length / 3; index++) {
        Triangle.Corner[] corners =
            Arrays.stream(mesh.indices(), 3 * index, 3 * index + 3)
                .mapToObj(vertex -> all.get(Math.clamp(vertex, 0, count - 1)))
                .toArray(Triangle.Corner[]::new);
        Triangle.of(index, vertices, corners, screen.width(), screen.height()).ifPresent(consumer);
      }
    }
  }
}
