package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Update;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Copies colours from a machine's registers to the render targets. */
final class Canvas {
  /** A target that the shader writes. */
  private record Target(int[] words, int offset, int rowPitch, int texelBytes, Register[] color) {}

  private final Machine machine;
  private final Register kept;
  private final Target[] targets;

  Canvas(Machine machine, Fragments<Register> fragments, List<Image> images) {
    this.machine = machine;
    this.kept = fragments.kept();
    this.targets =
        IntStream.range(0, images.size())
            .filter(i -> !fragments.colors().get(i).isEmpty())
            .mapToObj(
                i -> {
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

  boolean isKept(int lane) {
    return machine.get(kept, lane) < 0;
  }

  /** Whether it is plain, without looking at each lane, that all are kept. */
  boolean keepsAll() {
    return !kept.isVarying() && isKept(0);
  }

  void paint(int lane, int x, int y) {
    for (Target target : targets) {
      int start = (target.offset() + y * target.rowPitch() + x) * target.texelBytes();
      if (target.texelBytes() < Integer.BYTES) {
        paintPartOfWord(target, start, machine.get(target.color()[0], lane));
      } else {
        for (int i = 0; i < target.color().length; i++) {
          target.words()[start / Integer.BYTES + i] = machine.get(target.color()[i], lane);
        }
      }
    }
  }

  /** Gives a rectangle the colour of one lane. Its right and bottom are not in it. */
  void paintBlock(int lane, int left, int top, int right, int bottom) {
    for (int y = top; y < bottom && left < right; y++) {
      if (hasOneWordPerPixel()) {
        int row = targets[0].offset() + y * targets[0].rowPitch();
        Arrays.fill(
            targets[0].words(), row + left, row + right, machine.get(targets[0].color()[0], lane));
      } else {
        for (int x = left; x < right; x++) {
          paint(lane, x, y);
        }
      }
    }
  }

  private boolean hasOneWordPerPixel() {
    return targets.length == 1 && targets[0].texelBytes() == Integer.BYTES;
  }

  /** Paints a whole {@link Tile} quickly, if it is of the usual kind, and says whether it did. */
  boolean paintTile(int left, int top) {
    if (!hasOneWordPerPixel() || !targets[0].color()[0].isVarying()) {
      return false;
    }
    Target target = targets[0];
    Tile.copy(
        machine.registers(),
        target.color()[0].offset(),
        target.words(),
        target.offset() + top * target.rowPitch() + left,
        target.rowPitch());
    return true;
  }

  /** Another thread may be painting the rest of the word. */
  private static void paintPartOfWord(Target target, int startByte, int texel) {
    int shift = startByte % Integer.BYTES * Byte.SIZE;
    int field = ((1 << (target.texelBytes() * Byte.SIZE)) - 1) << shift;
    Update.INSERT.applyAtomically(target.words(), startByte / Integer.BYTES, texel << shift, field);
  }
}
