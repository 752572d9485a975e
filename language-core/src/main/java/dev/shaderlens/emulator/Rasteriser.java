package dev.shaderlens.emulator;

import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import java.util.Arrays;
import java.util.List;

/** One thread's part in drawing a mesh: it shades and paints a row of tiles at a time. */
final class Rasteriser {
  private final RasterStage stage;
  private final Machine machine;
  private final Canvas canvas;
  private final int blockSize;

  /** The nearest depth so far in each lane of each tile of the row. */
  private final int[] depths;

  Rasteriser(RasterStage stage, Machine machine, Canvas canvas, int columns, int blockSize) {
    this.stage = stage;
    this.machine = machine;
    this.canvas = canvas;
    this.blockSize = blockSize;
    this.depths = new int[Math.ceilDiv(columns, Tile.WIDTH) * Task.LANES];
  }

  void drawRow(List<Triangle> triangles, int top) {
    Arrays.fill(depths, Float.floatToRawIntBits(Float.POSITIVE_INFINITY));
    triangles.forEach(triangle -> draw(triangle, top));
  }

  private void draw(Triangle triangle, int top) {
    stage
        .constants()
        .forEach((register, getter) -> machine.set(register, getter.applyAsInt(triangle)));
    Plane[] planes = new Plane[stage.planes().size()];
    for (int i = 0; i < planes.length; i++) {
      TriangleInputs.PlaneInput<Register> input = stage.planes().get(i);
      planes[i] = input.plane().apply(triangle);
      machine.setNumber(input.perX(), planes[i].perX());
      machine.setNumber(input.perY(), planes[i].perY());
    }
    for (int left = triangle.bounds().left() & -Tile.WIDTH;
        left < triangle.bounds().right();
        left += Tile.WIDTH) {
      if (!triangle.missesTile(left, top)) {
        for (int i = 0; i < planes.length; i++) {
          machine.setNumber(stage.planes().get(i).start(), planes[i].at(left + 0.5, top + 0.5));
        }
        shade(left, top);
      }
    }
  }

  private void shade(int left, int top) {
    int[] registers = machine.registers();
    int tile = left / Tile.WIDTH * Task.LANES;
    System.arraycopy(depths, tile, registers, machine.place(stage.nearestBefore(), 0), Task.LANES);
    machine.run();
    System.arraycopy(registers, machine.place(stage.nearestAfter(), 0), depths, tile, Task.LANES);
    canvas.paint(left * blockSize, top * blockSize);
  }
}
