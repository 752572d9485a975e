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
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A fragment shader compiled to shade one triangle on one {@link Tile} at a time. Each row of tiles
 * belongs to one thread, which goes through the triangles in their order.
 *
 * @param clipsDepth the parameter for whether the near and far planes clip
 * @param nearestBefore the input for the depth that each lane must not be beyond
 * @param fragments with the depth as one more colour
 */
record RasterStage(
    Executable executable,
    Register clipsDepth,
    Register blockSize,
    Register nearestBefore,
    Register nearestAfter,
    List<TriangleInputs.PlaneInput<Register>> planes,
    Map<Register, ToIntFunction<Triangle>> constants,
    Fragments<Register> fragments) {
  private static final List<Port> POSITION =
      IntStream.range(0, 4).<Port>mapToObj(i -> new Port.Fixed(BuiltIn.POSITION, i)).toList();

  static RasterStage compile(
      Shader shader, Task task, List<TexelFormat> targets, List<Port> clipDistances) {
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
              Value before = builder.input(true);
              Scalars position =
                  Scalars.generate(
                      4,
                      i ->
                          i < 2 ? inputs.position.get(i).times(blockSize) : inputs.position.get(i));
              Value own = inputs.position.get(2);
              Value covered =
                  inputs
                      .inside(clipDistances)
                      .both(clipsDepth.not().either(own.clamp(0, 1).sameAs(own)));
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
              Value depth =
                  shaded
                      .depth()
                      .map(given -> clipsDepth.select(given.clamp(0, 1), given))
                      .orElse(own);
              Value shows = covered.both(shaded.kept()).both(before.below(depth).not());
              Value after = shows.select(depth, before);
              Fragments<Value> fragments =
                  new Fragments<>(
                      shows,
                      Optional.of(after),
                      Stream.concat(shaded.colors().stream(), Stream.of(List.of(after))).toList());
              return () -> {
                Executable executable = task.link(builder, fragments.all());
                return new RasterStage(
                    executable,
                    executable.register(clipsDepth),
                    executable.register(blockSize),
                    executable.register(before),
                    executable.register(after),
                    inputs.planes.stream().map(plane -> plane.map(executable::register)).toList(),
                    executable.byRegister(inputs.constants),
                    fragments.map(executable::register));
              };
            });
  }

  void run(Task task, Mesh mesh, Vertices vertices, List<Image> colors) {
    List<Image> targets = Stream.concat(colors.stream(), mesh.depthTarget().stream()).toList();
    Screen.Area area =
        new Screen.Area(0, 0, targets.getFirst().width(), targets.getFirst().height());
    int width = Math.ceilDiv(area.right(), mesh.blockSize());
    int height = Math.ceilDiv(area.bottom(), mesh.blockSize());
    List<List<Triangle>> rows =
        Stream.<List<Triangle>>generate(ArrayList::new)
            .limit(Math.ceilDiv(height, Tile.HEIGHT))
            .toList();
    for (Triangle triangle : assemble(mesh, vertices, width, height)) {
      for (int row = triangle.bounds().top() / Tile.HEIGHT;
          row < Math.ceilDiv(triangle.bounds().bottom(), Tile.HEIGHT);
          row++) {
        rows.get(row).add(triangle);
      }
    }
    task.inParallel(
        executable,
        rows.size(),
        machine -> {
          machine.set(clipsDepth, mesh.clipsDepth() ? -1 : 0);
          machine.setNumber(blockSize, mesh.blockSize());
          Canvas canvas = new Canvas(machine, fragments, targets, area, mesh.blockSize());
          Rasteriser rasteriser = new Rasteriser(this, machine, canvas, width, mesh.blockSize());
          return row -> rasteriser.drawRow(rows.get((int) row), (int) row * Tile.HEIGHT);
        });
  }

  private static List<Triangle> assemble(Mesh mesh, Vertices vertices, int width, int height) {
    Triangle.Corner[] all = new Triangle.Corner[mesh.vertexCount()];
    Arrays.setAll(
        all,
        vertex ->
            Triangle.Corner.of(
                vertex,
                POSITION.stream().mapToDouble(port -> vertices.number(vertex, port)).toArray(),
                width,
                height));
    List<Triangle> triangles = new ArrayList<>();
    for (int index = 0; index < mesh.indices().length / 3; index++) {
      Triangle.Corner[] corners =
          Arrays.stream(mesh.indices(), 3 * index, 3 * index + 3)
              .mapToObj(vertex -> all[vertex])
              .toArray(Triangle.Corner[]::new);
      Triangle.of(index, vertices, corners, width, height).ifPresent(triangles::add);
    }
    return triangles;
  }
}
