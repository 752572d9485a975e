package dev.shaderlens.host;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;

/** Converts between a buffer's bytes and JSON, by type. */
final class BufferJson {
  private BufferJson() {}

  static JsonElement read(Type type, long offset, Buffer buffer) {
    if (type instanceof Scalar scalar) {
      return number(scalar, new Scalars.Slot(scalar, offset).read(buffer));
    }
    JsonArray list = new JsonArray();
    JsonObject object = new JsonObject();
    for (int i = 0; i < type.partCount(); i++) {
      JsonElement part = read(type.part(i), offset + Scalars.offsetOfPart(type, i), buffer);
      if (type instanceof StructType struct) {
        object.add(struct.members().get(i).name(), part);
      } else {
        list.add(part);
      }
    }
    return type instanceof StructType ? object : list;
  }

  /** JSON has no infinity and no NaN, so those are strings. */
  static JsonPrimitive number(Scalar type, double value) {
    if (!Double.isFinite(value)) {
      return new JsonPrimitive(Double.toString(value));
    }
    return type.isFloat()
        ? new JsonPrimitive(Float.valueOf((float) value))
        : new JsonPrimitive(Long.valueOf((long) value));
  }

  /**
   * Writes what {@link #read} gives, or one flat list of all scalars. What is left out stays as it
   * is. {@code path} names the value in messages.
   */
  static void write(Type type, long offset, Buffer buffer, JsonElement json, String path) {
    if (type instanceof Scalar scalar) {
      JsonElement only = json instanceof JsonArray list && list.size() == 1 ? list.get(0) : json;
      new Scalars.Slot(scalar, offset).write(buffer, parse(scalar, only, path));
    } else if (type instanceof StructType struct && json instanceof JsonObject object) {
      for (String name : object.keySet()) {
        int index = struct.indexOf(name);
        if (index < 0) {
          throw new InputException("`%s` has no member `%s`.".formatted(path, name));
        }
        long start = offset + Scalars.offsetOfPart(struct, index);
        write(struct.part(index), start, buffer, object.get(name), path + "." + name);
      }
    } else if (json instanceof JsonArray list && isFlat(list)) {
      List<Scalars.Slot> slots = Scalars.of(type, offset).limit(list.size()).toList();
      requireRoom(slots.size(), list, path);
      for (int i = 0; i < list.size(); i++) {
        slots.get(i).write(buffer, parse(slots.get(i).type(), list.get(i), path));
      }
    } else if (json instanceof JsonArray list) {
      requireRoom(type.partCount(), list, path);
      for (int i = 0; i < list.size(); i++) {
        long start = offset + Scalars.offsetOfPart(type, i);
        write(type.part(i), start, buffer, list.get(i), path + "[" + i + "]");
      }
    } else {
      String needed = type instanceof StructType ? "an object" : "a list";
      throw new InputException("`%s` is `%s`, so it needs %s.".formatted(path, type, needed));
    }
  }

  /** How many elements the JSON has for the array of unknown length that a type ends with. */
  static long length(Type type, JsonElement json) {
    if (type instanceof StructType struct && json instanceof JsonObject object) {
      StructType.Member last = struct.members().getLast();
      return object.has(last.name()) ? length(last.type(), object.get(last.name())) : 0;
    }
    if (Traits.of(type).fixedSize() || !(json instanceof JsonArray list)) {
      return 0;
    }
    Type array = type instanceof StructType struct ? struct.members().getLast().type() : type;
    if (!isFlat(list)) {
      return type instanceof StructType ? length(array, list.get(list.size() - 1)) : list.size();
    }
    return Math.ceilDiv(
        list.size() - Scalars.of(type, 0).count(),
        Math.max(1, Scalars.of(array.part(0), 0).count()));
  }

  static double parse(Scalar type, JsonElement json, String path) {
    try {
      if (json instanceof JsonPrimitive primitive) {
        double value =
            primitive.isBoolean() ? (primitive.getAsBoolean() ? 1 : 0) : primitive.getAsDouble();
        if (!type.isInteger() || (value == Math.rint(value) && Numbers.fits((long) value, type))) {
          return value;
        }
      }
    } catch (NumberFormatException _) {
      throw new InputException("`" + path + "` needs a number, not " + json + ".");
    }
    Object given = json.isJsonPrimitive() ? json : "this value";
    throw new InputException("`%s` holds `%s`, which %s is not.".formatted(path, type, given));
  }

  private static boolean isFlat(JsonArray list) {
    return list.asList().stream().allMatch(JsonElement::isJsonPrimitive);
  }

  private static void requireRoom(int room, JsonArray list, String path) {
    if (list.size() > room) {
      throw new InputException(
          "`" + path + "` holds " + room + " values, but is given " + list.size() + ".");
    }
  }
}
