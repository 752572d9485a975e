package dev.shaderlens.host;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads and writes the numbers in a buffer. */
public final class Scalars {
  /** A scalar at its offset in bytes. */
  public record Slot(Scalar type, long offset) {
    public double read(Buffer buffer) {
      int word = buffer.words()[(int) (offset / Integer.BYTES)];
      return switch (type) {
        case F32 -> Float.intBitsToFloat(word);
        case F16 -> Float.float16ToFloat((short) (word >>> shift()));
        case U32 -> (double) Integer.toUnsignedLong(word);
        default -> word;
      };
    }

    public void write(Buffer buffer, double number) {
      int index = (int) (offset / Integer.BYTES);
      int kept = type == Scalar.F16 ? buffer.words()[index] & 0xFFFF0000 >>> shift() : 0;
      buffer.words()[index] = kept | Constant.of(type, number).bits() << shift();
    }

    private int shift() {
      return (int) (offset % Integer.BYTES) * Byte.SIZE;
    }
  }

  private Scalars() {}

  /** The scalars of a value at an offset, in order. An array of unknown length has none. */
  public static Stream<Slot> of(Type type, long offset) {
    return type instanceof Scalar scalar
        ? Stream.of(new Slot(scalar, offset))
        : IntStream.range(0, type.partCount())
            .boxed()
            .flatMap(i -> of(type.part(i), offset + offsetOfPart(type, i)));
  }

  public static long offsetOfPart(Type whole, int index) {
    return whole instanceof StructType struct
        ? struct.members().get(index).offset()
        : index * Layout.of(whole.part(index)).stride();
  }
}
