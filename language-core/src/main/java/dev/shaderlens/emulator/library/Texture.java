package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Memory.Levels.Field;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.spirv.Dim;
import java.util.List;

/** A bound image as a shader sees it. Code is specialised to its format, but not to its size. */
public final class Texture {
  private final Builder builder;
  private final Memory words;
  private final Memory.Levels levels;
  private final Image image;
  private final Texels texels;
  private final SpirvType.Texture type;

  public Texture(Builder builder, Bindings.Slot slot, Image image, SpirvType.Texture type) {
    this.builder = builder;
    this.words = new Memory.Bound(slot, !type.storage());
    this.levels = new Memory.Levels(slot);
    this.image = image;
    this.texels = new Texels(image.format());
    this.type = type;
  }

  /** The number of coordinates within a layer or face. */
  public int axes() {
    return switch (type.dim()) {
      case D1, BUFFER -> 1;
      case D3 -> 3;
      default -> 2;
    };
  }

  public Value levelCount() {
    return levels.read(builder.integer(0), Field.LEVEL_COUNT);
  }

  public int samples() {
    return image.samples();
  }

  /** The size along each axis, then the number of layers if there are any. */
  public Scalars size(Value level) {
    Value existing = existingLevel(level);
    Scalars size = Scalars.generate(axes(), axis -> extent(existing, axis));
    return type.arrayed() ? size.followedBy(Scalars.of(layers())) : size;
  }

  /** Reads the texel nearest to integer coordinates. */
  public Scalars fetch(Scalars coordinates, Value level, Value sample) {
    Value existing = existingLevel(level);
    Value index =
        index(
            existing,
            clamp(coordinates, existing),
            sample.clampSigned(builder.integer(0), builder.integer(samples() - 1)));
    return texels.complete(texels.decode(load(index)));
  }

  /** Writes a texel in the lanes of a mask whose coordinates are within the image. */
  public void write(Scalars coordinates, Scalars channels, Value mask) {
    Value level = builder.integer(0);
    Value inside = mask;
    for (int i = 0; i < integerCoordinates(); i++) {
      inside = inside.both(coordinates.get(i).lessUnsigned(extent(level, axisOf(i))));
    }
    Value index = index(level, spread(coordinates), level);
    Scalars encoded = texels.encode(texels.complete(channels));
    if (texels.isNarrow()) {
      new Address(words, index, 0)
          .storeNarrow(image.format().bytes() * Byte.SIZE, encoded.first(), inside);
      return;
    }
    for (int i = 0; i < encoded.size(); i++) {
      texels.firstWord(words, index).plus(i).store(encoded.get(i), inside);
    }
  }

  /** Where a texel of one word is, for atomic operations. */
  public Address address(Scalars coordinates) {
    Value level = builder.integer(0);
    return texels.firstWord(words, index(level, clamp(coordinates, level), level));
  }

  SpirvType.Texture type() {
    return type;
  }

  Texels texels() {
    return texels;
  }

  boolean hasMipmaps() {
    return image.levels().size() > 1;
  }

  Value layers() {
    Value slices = extent(builder.integer(0), 2);
    return type.dim() == Dim.CUBE
        ? Integers.divideUnsigned(slices, builder.integer(CubeFace.COUNT))
        : slices;
  }

  /** The width, height or number of slices. */
  Value extent(Value level, int axis) {
    return levels.read(level, List.of(Field.WIDTH, Field.HEIGHT, Field.SLICES).get(axis));
  }

  /** The number of the texel at a column, row and slice. */
  Value index(Value level, Scalars position, Value sample) {
    Value slice = position.get(2).multiply(levels.read(level, Field.SLICE_PITCH));
    Value start = slice.add(levels.read(level, Field.OFFSET));
    return start
        .add(position.get(1).multiply(levels.read(level, Field.ROW_PITCH)))
        .add(position.get(0).multiply(samples()).add(sample));
  }

  Scalars load(Value index) {
    return texels.load(words, index);
  }

  private Value existingLevel(Value level) {
    return hasMipmaps() && !level.isConstant(0)
        ? level.clampSigned(builder.integer(0), levelCount().add(-1))
        : builder.integer(0);
  }

  private int integerCoordinates() {
    return axes() + (type.arrayed() || type.dim() == Dim.CUBE ? 1 : 0);
  }

  private int axisOf(int coordinate) {
    return coordinate < axes() ? coordinate : 2;
  }

  private Scalars clamp(Scalars coordinates, Value level) {
    return spread(
        Scalars.generate(
            integerCoordinates(),
            i ->
                coordinates
                    .get(i)
                    .clampSigned(builder.integer(0), extent(level, axisOf(i)).add(-1))));
  }

  /** Turns a shader's coordinates into a column, row and slice. */
  private Scalars spread(Scalars coordinates) {
    Scalars position = Scalars.repeat(3, builder.integer(0));
    for (int i = 0; i < integerCoordinates(); i++) {
      position = position.replacing(axisOf(i), coordinates.slice(i, 1));
    }
    return position;
  }
}
