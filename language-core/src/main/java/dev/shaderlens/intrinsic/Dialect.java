package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a language adds to its table of built-ins: its types, conversions and notation. */
public interface Dialect {
  /**
   * The type or enumerator that a table means by a name and its template arguments, or null if
   * there is none. Vectors, matrices and numbers are known already.
   */
  @Nullable Object build(String name, List<Object> arguments);

  /** The template arguments of a type, if {@link #build} makes it from this name; else none. */
  default List<Object> arguments(String name, Type type) {
    return List.of();
  }

  /** Whether a type is in a set that the table declares without listing its members. */
  default boolean admits(String set, Type type) {
    return false;
  }

  /** The price of converting implicitly: 0 for the same type, and -1 if it cannot be done. */
  int cost(Type from, Type to);

  String spell(Type type);

  /** A parameter as the language declares it. */
  String declare(Overload.Parameter parameter);

  /** A function as the language declares it. {@code result} is empty if there is none. */
  String declare(String name, List<String> parameters, String result);

  /** The address of the documentation of an overload. */
  String link(Overload overload);
}
