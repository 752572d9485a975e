package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Value;
import java.util.stream.IntStream;

/**
 * Where the lanes of a batch lie on the screen. They follow a Z-order curve, so that four make a
 * quad, and a vector of any length covers a compact patch whose pixels tend to branch alike.
 */
final class Tile {
  /** The column is in the even bits of a lane's number, and the row in the odd ones. */
  private static final int[] COLUMNS =
      IntStream.range(0, Task.LANES).map(lane -> Integer.compress(lane, 0x55555555)).toArray();

  static final int WIDTH = column(Task.LANES - 1) + 1;
  static final int HEIGHT = Task.LANES / WIDTH;

  private Tile() {}

  static int column(int lane) {
    return COLUMNS[lane];
  }

  static int row(int lane) {
    return column(lane >> 1);
  }

  static Value column(Value lane) {
    Value column = lane.and(1);
    for (int bit = 1; 1 << bit < WIDTH; bit++) {
      column = column.or(lane.shiftRight(bit).and(1 << bit));
    }
    return column;
  }

  static Value row(Value lane) {
    return column(lane.shiftRight(1));
  }

  /** Copies a word for each lane to the rows of an image. */
  static void copy(int[] lanes, int from, int[] image, int to, int rowPitch) {
    for (int lane = 0; lane < Task.LANES; lane += 8) {
      int upper = to + row(lane) * rowPitch + column(lane);
      copyQuadRows(lanes, from + lane, image, upper);
      copyQuadRows(lanes, from + lane + 2, image, upper + rowPitch);
    }
  }

  private static void copyQuadRows(int[] lanes, int from, int[] image, int to) {
    image[to] = lanes[from];
    image[to + 1] = lanes[from + 1];
    image[to + 2] = lanes[from + 4];
    image[to + 3] = lanes[from + 5];
  }
}
