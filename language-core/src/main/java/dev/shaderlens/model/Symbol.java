package dev.shaderlens.model;

import dev.shaderlens.constant.Value;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for. Symbols are values and hold no positions, so they stay equal while the
 * code around them is edited. A local symbol has meaning only within its declaration.
 */
public sealed interface Symbol {
  String name();

  default boolean isLocal() {
    return false;
  }

  /**
   * Anything that names a value or memory.
   *
   * @param type a {@link Type.Reference} if the name stands for memory: a {@code var}, and any SkSL
   *     variable or parameter that is not constant
   * @param value a constant's value
   * @param local the ordinal among its function's parameters and locals, or {@link #GLOBAL}
   */
  record Variable(
      String name, Kind kind, Type type, @Nullable Value value, int local, Decorations decorations)
      implements Symbol {
    public static final int GLOBAL = -1;

    public enum Kind {
      CONST,
      OVERRIDE,
      LET,
      VAR,
      PARAMETER
    }

    @Override
    public boolean isLocal() {
      return local != GLOBAL;
    }
  }

  /** A function of the program's own. {@code stage} is set on entry points. */
  record Function(
      String name,
      List<Variable> parameters,
      Type result,
      Io resultIo,
      @Nullable Stage stage,
      boolean mustUse)
      implements Symbol {
    /** True of an SkSL prototype and its definition, whose parameters can have other names. */
    public boolean isSameOverloadAs(Function other) {
      return name.equals(other.name) && parameterTypes().equals(other.parameterTypes());
    }

    private List<Type> parameterTypes() {
      return parameters.stream().map(parameter -> parameter.type().loaded()).toList();
    }
  }

  /** A structure or an alias. */
  record TypeName(String name, Type type) implements Symbol {}

  record Member(StructType owner, int index) implements Symbol {
    @Override
    public String name() {
      return owner.members().get(index).name();
    }

    public Type type() {
      return owner.part(index);
    }
  }

  /** A word that the language itself defines. {@link Language#words} describes it. */
  record Predeclared(Word.Category category, String name) implements Symbol {}
}
