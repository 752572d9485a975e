package dev.shaderlens.constant;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Takes constant values apart, puts them together, and prints them. */
public final class Values {
  private static final int PRINTED_CHARACTERS = 200;

  private Values() {}

  /** A scalar as a number. A {@code bool} is 0 or 1. */
  public static double number(Value scalar) {
    return switch (scalar) {
      case Value.Bool bool -> bool.value() ? 1 : 0;
      case Value.Int(Scalar type, long value) ->
          value < 0 && type.isUnsigned() ? (double) value + 0x1p64 : (double) value;
      case Value.Real real -> real.value();
      case Value.Composite _ ->
          throw new IllegalArgumentException("Not a scalar: " + scalar.type());
    };
  }

  public static long integer(Value scalar) {
    return scalar instanceof Value.Int integer ? integer.value() : (long) number(scalar);
  }

  public static boolean isTrue(Value scalar) {
    return number(scalar) != 0;
  }

  /** A direct part. A scalar is each of its own parts, so that it spreads over a vector. */
  public static Value part(Value value, int index) {
    return value instanceof Value.Composite composite ? composite.parts().get(index) : value;
  }

  /** The scalars of a scalar, vector or matrix, in order. */
  public static List<Value> scalars(Value value) {
    return value instanceof Value.Composite composite ? scalars(composite.parts()) : List.of(value);
  }

  public static List<Value> scalars(List<Value> values) {
    List<Value> scalars = new ArrayList<>();
    for (Value value : values) {
      scalars.addAll(scalars(value));
    }
    return scalars;
  }

  /** A composite made part by part. */
  public static Value compose(Type type, IntFunction<Value> part) {
    Value[] parts = new Value[type.partCount()];
    Arrays.setAll(parts, part);
    return new Value.Composite(type, List.of(parts));
  }

  /** A scalar, vector or matrix of these scalars. */
  public static Value assemble(Type type, List<Value> scalars) {
    if (type instanceof Scalar) {
      return scalars.getFirst();
    }
    int each = scalars.size() / type.partCount();
    return compose(type, i -> assemble(type.part(i), scalars.subList(i * each, (i + 1) * each)));
  }

  /** The chosen components of a vector, as a scalar or vector of this type. */
  public static Value swizzle(Type type, Value vector, List<Integer> components) {
    return assemble(type, components.stream().map(i -> part(vector, i)).toList());
  }

  /** Applies a function of scalars to the operands' components, spreading scalar operands. */
  public static Value byComponent(
      Type result, List<Value> operands, Function<List<Value>, Value> function) {
    if (result instanceof Scalar) {
      return function.apply(operands);
    }
    return compose(
        result,
        i -> {
          List<Value> parts = new ArrayList<>(operands.size());
          for (Value operand : operands) {
            parts.add(part(operand, i));
          }
          return byComponent(result.part(i), parts, function);
        });
  }

  /** A value as an author would write it. A long one ends in an ellipsis. */
  public static String format(Value value, Function<Type, String> spell) {
    StringBuilder text = new StringBuilder();
    append(value, spell, text);
    return text.toString();
  }

  static String format(Value value) {
    return format(value, Type::toString);
  }

  private static void append(Value value, Function<Type, String> spell, StringBuilder text) {
    switch (value) {
      case Value.Bool bool -> text.append(bool.value());
      case Value.Int(Scalar type, long integer) ->
          text.append(type.isUnsigned() ? Long.toUnsignedString(integer) : Long.toString(integer));
      case Value.Real(Scalar type, double real) -> {
        String digits =
            type == Scalar.ABSTRACT_FLOAT ? Double.toString(real) : Float.toString((float) real);
        text.append(digits.replace('E', 'e'));
      }
      case Value.Composite(Type type, List<Value> parts) -> {
        text.append(spell.apply(type)).append('(');
        for (int i = 0; i < parts.size(); i++) {
          text.append(i == 0 ? "" : ", ");
          if (text.length() > PRINTED_CHARACTERS) {
            text.append('…');
            break;
          }
          append(parts.get(i), spell, text);
        }
        text.append(')');
      }
    }
  }
}
