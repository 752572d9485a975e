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
    for (int lane = 0; lane < Task.LANES; lane++) {
      if (canvas.isKept(lane)) {
        int x = left + Tile.column(lane);
        int y = top + Tile.row(lane);
        if (!isClipped(clips, x, y) && winsDepthTest(x, y, machine.get(depth, lane))) {
          canvas.paint(lane, x, y);
        }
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

  private boolean winsDepthTest(int x, int y, int bits) {
    if (depthTest == null) {
      return true;
    }
    Image.Level level = depthTest.image().levels().getFirst();
    int texel = level.offset() + y * level.rowPitch() + x;
    boolean wins =
        depthTest
            .comparison()
            .passes(Float.intBitsToFloat(bits), depthTest.image().buffer().floatAt(texel));
    if (wins) {
      depthTest.image().buffer().words()[texel] = bits;
    }
    return wins;
  }

  private void set(Register register, double value) {
    machine.set(register, Float.floatToRawIntBits((float) value));
  }
}
