package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Update;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import java.util.List;
import java.util.stream.IntStream;

/** Copies colours from a machine's registers to an area of the render targets. */
final class Canvas {
  /** A target that the shader writes. */
  private record Target(int[] words, int offset, int rowPitch, int texelBytes, Register[] color) {}

  private final Machine machine;
  private final Register kept;
  private final Target[] targets;
  private final Screen.Area area;
  private final int step;

  /** Each lane colours a square of {@code step} pixels. */
  Canvas(
      Machine machine,
      Fragments<Register> fragments,
      List<Image> images,
      Screen.Area area,
      int step) {
    this.machine = machine;
    this.kept = fragments.kept();
    this.area = area;
    this.step = step;
    this.targets =
        IntStream.range(0, images.size())
            .filter(i -> !fragments.colors().get(i).isEmpty())
            .mapToObj(i -> {
              Image image = images.get(i);
              Image.Level level = image.levels().getFirst();
              return new Target(
                  image.buffer().words(),
                  level.offset(),
                  level.rowPitch(),
                  image.format().bytes(),
                  fragments.colors().get(i).toArray(Register[]::new));
            })
            .toArray(Target[]::new);
  }

  /** Paints the lanes that were kept, of the {@link Tile} whose corner is at a pixel. */
  void paint(int left, int top) {
    boolean whole =
        step == 1
            && area.contains(left, top)
            && area.contains(left + Tile.WIDTH - 1, top + Tile.HEIGHT - 1)
            && keepsAll();
    for (Target target : targets) {
      if (whole && target.texelBytes == Integer.BYTES && target.color[0].isVarying()) {
        Tile.copy(
            machine.registers(),
            machine.place(target.color[0], 0),
            target.words,
            target.offset + top * target.rowPitch + left,
            target.rowPitch);
      } else {
        paintLanes(target, left, top);
      }
    }
  }

  private boolean keepsAll() {
    int[] registers = machine.registers();
    int end = machine.place(kept, Task.LANES - 1) + 1;
    int all = -1;
    for (int at = machine.place(kept, 0); at < end; at++) {
      all &= registers[at];
    }
    return all < 0;
  }

  private void paintLanes(Target target, int tileLeft, int tileTop) {
    int[] registers = machine.registers();
    int first = machine.place(kept, 0);
    for (int lane = 0; lane < Task.LANES; lane++) {
      if (registers[first + (lane & kept.laneMask())] < 0) {
        int left = tileLeft + Tile.column(lane) * step;
        int top = tileTop + Tile.row(lane) * step;
        for (int y = Math.max(top, area.top()); y < Math.min(top + step, area.bottom()); y++) {
          int row = target.offset + y * target.rowPitch;
          fill(
              target,
              lane,
              row + Math.max(left, area.left()),
              row + Math.min(left + step, area.right()));
        }
      }
    }
  }

  /** Gives the colour of a lane to the texels from {@code start} up to {@code end}. */
  private void fill(Target target, int lane, int start, int end) {
    int words = target.color.length;
    for (int i = 0; i < words; i++) {
      int bits = machine.get(target.color[i], lane);
      for (int texel = start; texel < end; texel++) {
        if (target.texelBytes < Integer.BYTES) {
          paintPartOfWord(target, texel * target.texelBytes, bits);
        } else {
          target.words[texel * words + i] = bits;
        }
      }
    }
  }

  /** Another thread may be painting the rest of the word. */
  private static void paintPartOfWord(Target target, int startByte, int texel) {
    int shift = startByte % Integer.BYTES * Byte.SIZE;
    int field = ((1 << (target.texelBytes() * Byte.SIZE)) - 1) << shift;
    Update.INSERT.applyAtomically(target.words(), startByte / Integer.BYTES, texel << shift, field);
  }
}
