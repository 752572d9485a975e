package dev.shaderlens.ir;

import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A known value. {@code type} decides how it is stored; the value may still carry a source type.
 */
public record Constant(Type type, Value value) implements Operand {
  public static Constant u32(long value) {
    return new Constant(Scalar.U32, new Value.Int(Scalar.U32, value & 0xFFFF_FFFFL));
  }

  public static Constant zero(Type type) {
    return new Constant(type, Value.zero(type));
  }

  /** A scalar, or a vector or matrix with the same number everywhere. */
  public static Constant of(Type type, double number) {
    Value value =
        switch (type) {
          case Scalar.BOOL -> new Value.Bool(number != 0);
          case Scalar scalar when scalar.isFloat() -> new Value.Real(scalar, number);
          case Scalar scalar -> new Value.Int(scalar, (long) number);
          default ->
              new Value.Composite(
                  type, Collections.nCopies(type.partCount(), of(type.part(0), number).value));
        };
    return new Constant(type, value);
  }

  public Constant part(int index) {
    return new Constant(type.part(index), Values.part(value, index));
  }

  public List<Constant> parts() {
    return IntStream.range(0, type.partCount()).mapToObj(this::part).toList();
  }

  /** A scalar as a number; {@code true} is 1. */
  public double number() {
    return Values.number(value);
  }

  public long integer() {
    return (long) number();
  }

  /** A scalar's bits in memory. */
  public int bits() {
    return switch (type) {
      case Scalar.F32 -> Float.floatToRawIntBits((float) number());
      case Scalar.F16 -> Short.toUnsignedInt(Float.floatToFloat16((float) number()));
      default -> (int) integer();
    };
  }

  /** The scalars, in order. */
  public Stream<Constant> scalars() {
    return type instanceof Scalar ? Stream.of(this) : parts().stream().flatMap(Constant::scalars);
  }

  /** Whether every bit is zero. */
  @SuppressWarnings("ReferenceEquality") // Huge zero values share their parts: look at each once.
  public boolean isZero() {
    if (!(value instanceof Value.Composite(var _, List<Value> parts))) {
      return bits() == 0;
    }
    return IntStream.range(0, parts.size())
        .allMatch(i -> (i > 0 && parts.get(i) == parts.get(i - 1)) || part(i).isZero());
  }
}
