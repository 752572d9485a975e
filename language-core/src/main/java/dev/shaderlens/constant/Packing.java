package dev.shaderlens.constant;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The built-in functions that reinterpret bits, or pack several numbers into one word. */
final class Packing {
  private Packing() {}

  static boolean handles(String name) {
    return name.equals("bitcast") || name.contains("pack") || name.endsWith("Packed");
  }

  static Value call(String name, Type result, List<Value> arguments) {
    Value first = arguments.getFirst();
    return switch (name) {
      case "bitcast" -> bitcast(first, result);
      case "pack2x16float" ->
          bitcast(Numbers.convert(first, first.type().withScalar(Scalar.F16)), result);
      case "unpack2x16float" ->
          Numbers.convert(bitcast(first, result.withScalar(Scalar.F16)), result);
      case "dot4I8Packed", "dot4U8Packed" -> {
        Type bytes = new Type.Vector((Scalar) result, 4);
        yield Arithmetic.dot(unpack(name, bytes, first), unpack(name, bytes, arguments.getLast()));
      }
      default -> name.startsWith("pack") ? pack(name, first) : unpack(name, result, first);
    };
  }

  private static boolean isSigned(String name) {
    return name.endsWith("snorm") || name.contains("I8");
  }

  private static long highest(String name, int width) {
    return (1L << (isSigned(name) ? width - 1 : width)) - 1;
  }

  private static Value pack(String name, Value vector) {
    int width = Integer.SIZE / vector.type().partCount();
    long highest = highest(name, width);
    long word = 0;
    for (Value part : Values.scalars(vector).reversed()) {
      long field = Values.integer(part);
      if (part instanceof Value.Real real) {
        float unit = Math.clamp((float) real.value(), isSigned(name) ? -1f : 0f, 1f);
        field = (long) Math.floor(0.5f + (float) highest * unit);
      } else if (name.endsWith("Clamp")) {
        field = Math.clamp(field, isSigned(name) ? -highest - 1 : 0, highest);
      }
      word = (word << width) | (field & ((1L << width) - 1));
    }
    return Numbers.wrap(Scalar.U32, word);
  }

  private static Value unpack(String name, Type result, Value word) {
    int width = Integer.SIZE / result.partCount();
    Scalar scalar = (Scalar) result.part(0);
    return Values.compose(
        result,
        i -> {
          long top = Values.integer(word) << (Long.SIZE - width * (i + 1));
          double field =
              (double) (isSigned(name) ? top >> (Long.SIZE - width) : top >>> (Long.SIZE - width));
          return Numbers.of(
              scalar,
              scalar.isFloat() ? Math.max(field / (double) highest(name, width), -1) : field);
        });
  }

  private static Value bitcast(Value value, Type result) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (Value scalar : Values.scalars(value)) {
      if (scalar.type() == Scalar.F16) {
        bytes.putShort(Float.floatToFloat16((float) Values.number(scalar)));
      } else if (scalar instanceof Value.Real real) {
        bytes.putFloat((float) real.value());
      } else {
        Scalar word = Values.integer(scalar) < 0 ? Scalar.I32 : Scalar.U32;
        bytes.putInt((int) Values.integer(Numbers.convert(scalar, word)));
      }
    }
    bytes.flip();
    return result instanceof Type.Vector vector
        ? Values.compose(result, _ -> read(bytes, vector.element()))
        : read(bytes, (Scalar) result);
  }

  private static Value read(ByteBuffer bytes, Scalar type) {
    if (!type.isFloat()) {
      return Numbers.wrap(type, bytes.getInt());
    }
    float real = type == Scalar.F16 ? Float.float16ToFloat(bytes.getShort()) : bytes.getFloat();
    if (!Float.isFinite(real)) {
      throw new ConstantException(
          "These bits are an infinity or a NaN, which no constant can be.", 0);
    }
    return new Value.Real(type, real);
  }
}
