package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import java.util.stream.IntStream;

/** An array of words that a lane program indexes. */
public sealed interface Memory {
  /** Whether it stays the same while batches run, so that loads can be shared and hoisted. */
  boolean readOnly();

  /** The contents of a bound buffer or image. */
  record Bound(Bindings.Slot slot, boolean readOnly) implements Memory {}

  /** Memory of which each thread has its own. The id tells apart two of one size. */
  record Scratch(int id, int words, boolean readOnly) implements Memory {}

  /** One word: the size in bytes of a bound buffer. */
  record BufferSize(Bindings.Slot slot) implements Memory {
    @Override
    public boolean readOnly() {
      return true;
    }
  }

  /** The {@link Field}s of each level of a bound image. */
  record Levels(Bindings.Slot slot) implements Memory {
    /** What is recorded for a level, in order. */
    public enum Field {
      WIDTH,
      HEIGHT,
      SLICES,
      OFFSET,
      ROW_PITCH,
      SLICE_PITCH,
      LEVEL_COUNT
    }

    public Value read(Value level, Field field) {
      return new Address(this, level.multiply(Field.values().length), field.ordinal()).load();
    }

    public static int[] describe(Image image) {
      return image.levels().stream()
          .flatMapToInt(level ->
              IntStream.of(
                  level.width(),
                  level.height(),
                  level.slices(),
                  level.offset(),
                  level.rowPitch(),
                  level.slicePitch(),
                  image.levels().size()))
          .toArray();
    }

    @Override
    public boolean readOnly() {
      return true;
    }
  }
}
