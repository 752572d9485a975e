package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A type, number or enumerator in a table, which may mention variables. */
record Pattern(String name, List<Pattern> arguments) {
  static final String VECTOR = "vec";
  static final String MATRIX = "mat";

  static Pattern leaf(String name) {
    return new Pattern(name, List.of());
  }

  /** Variables are one or two capital letters. */
  boolean isVariable() {
    return name.length() <= 2 && Character.isUpperCase(name.charAt(0));
  }

  void collectVariables(Set<String> names) {
    if (isVariable()) {
      names.add(name);
    }
    for (Pattern argument : arguments) {
      argument.collectVariables(names);
    }
  }

  /**
   * Reports what stands in {@code actual} where this pattern has variables, as far as they agree.
   */
  void gather(Object actual, Dialect dialect, BiConsumer<String, Object> found) {
    if (isVariable()) {
      found.accept(name, actual);
    } else if (!arguments.isEmpty() && actual instanceof Type type) {
      List<Object> parts = partsOf(type, dialect);
      for (int i = 0; i < Math.min(parts.size(), arguments.size()); i++) {
        arguments.get(i).gather(parts.get(i), dialect, found);
      }
    }
  }

  /** What this pattern stands for, or null if a variable in it has no value. */
  @Nullable Object close(Map<String, Object> variables, Dialect dialect) {
    if (isVariable()) {
      return variables.get(name);
    }
    List<Object> parts = new ArrayList<>();
    for (Pattern argument : arguments) {
      Object part = argument.close(variables, dialect);
      if (part == null) {
        return null;
      }
      parts.add(part);
    }
    return build(parts, dialect);
  }

  Object build(List<Object> parts, Dialect dialect) {
    Object built =
        switch (name) {
          case "1", "2", "3", "4" -> Integer.valueOf(name);
          case VECTOR -> Type.Vector.orScalar((Scalar) parts.get(1), (int) parts.get(0));
          case MATRIX ->
              new Type.Matrix((Scalar) parts.get(2), (int) parts.get(0), (int) parts.get(1));
          default -> dialect.build(name, parts);
        };
    if (built == null) {
      throw new IllegalStateException("The table of built-ins names an unknown type: " + name);
    }
    return built;
  }

  private List<Object> partsOf(Type type, Dialect dialect) {
    return switch (type) {
      case Scalar scalar when name.equals(VECTOR) -> List.of(1, scalar);
      case Type.Vector(Scalar element, int size) when name.equals(VECTOR) -> List.of(size, element);
      case Type.Matrix(Scalar element, int columns, int rows) when name.equals(MATRIX) ->
          List.of(columns, rows, element);
      default -> dialect.arguments(name, type);
    };
  }
}
