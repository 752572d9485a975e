package dev.shaderlens.emulator;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's part in drawing a mesh: it shades tiles, then tests and paints their fragments. */
final class Rasteriser {
  private final RasterStage stage;
  private final Machine machine;
  private final Canvas canvas;
  private final Register depth;
  private final Mesh.@Nullable DepthTest depthTest;
  private final List<Port> clipDistances;

  /** The lanes of the current tile that are still to be painted. */
  private final int[] visible = new int[Task.LANES];

  Rasteriser(RasterStage stage, Machine machine, Mesh mesh, Vertices vertices, Canvas canvas) {
    this.stage = stage;
    this.machine = machine;
    this.canvas = canvas;
    this.depth = stage.fragments().depth().orElseThrow();
    this.depthTest = mesh.depthTest().orElse(null);
    this.clipDistances =
        vertices.ports().stream()
            .filter(
                port ->
                    port instanceof Port.Fixed fixed && fixed.builtIn() == BuiltIn.CLIP_DISTANCE)
            .toList();
  }

  /** Draws the part of a triangle that is in one row of tiles. */
  void draw(Triangle triangle, int top) {
    stage
        .constants()
        .forEach((register, getter) -> machine.set(register, getter.applyAsInt(triangle)));
    Plane[] planes = new Plane[stage.planes().size()];
    for (int i = 0; i < planes.length; i++) {
      TriangleInputs.PlaneInput<Register> input = stage.planes().get(i);
      planes[i] = input.plane().apply(triangle);
      set(input.perX(), planes[i].perX());
      set(input.perY(), planes[i].perY());
    }
    Plane[] clips = clipDistances.stream().map(triangle::overW).toArray(Plane[]::new);
    for (int left = triangle.bounds().left() & -Tile.WIDTH;
        left < triangle.bounds().right();
        left += Tile.WIDTH) {
      if (!triangle.missesTile(left, top)) {
        for (int i = 0; i < planes.length; i++) {
          set(stage.planes().get(i).start(), planes[i].at(left + 0.5, top + 0.5));
        }
        machine.run();
        paint(left, top, clips);
      }
    }
  }

  private void paint(int left, int top, Plane[] clips) {
    int count = 0;
    for (int lane = 0; lane < Task.LANES; lane++) {
      visible[count] = lane;
      count +=
          canvas.isKept(lane) && !isClipped(clips, left + Tile.column(lane), top + Tile.row(lane))
              ? 1
              : 0;
    }
    if (depthTest != null) {
      count = testDepth(depthTest, left, top, count);
    }
    if (count < Task.LANES || !canvas.paintTile(left, top)) {
      for (int i = 0; i < count; i++) {
        canvas.paint(visible[i], left + Tile.column(visible[i]), top + Tile.row(visible[i]));
      }
    }
  }

  private static boolean isClipped(Plane[] clips, int x, int y) {
    for (Plane clip : clips) {
      if (clip.at(x + 0.5, y + 0.5) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Drops the visible lanes that fail, stores the depths of the others, and counts those. */
  private int testDepth(Mesh.DepthTest test, int left, int top, int count) {
    Image.Level level = test.image().levels().getFirst();
    int[] stored = test.image().buffer().words();
    int corner = level.offset() + top * level.rowPitch() + left;
    int passed = 0;
    for (int i = 0; i < count; i++) {
      int lane = visible[i];
      int texel = corner + Tile.row(lane) * level.rowPitch() + Tile.column(lane);
      int bits = machine.get(depth, lane);
      if (test.comparison()
          .passes(Float.intBitsToFloat(bits), Float.intBitsToFloat(stored[texel]))) {
        stored[texel] = bits;
        visible[passed++] = lane;
      }
    }
    return passed;
  }

  private void set(Register register, double value) {
    machine.set(register, Float.floatToRawIntBits((float) value));
  }
}
