package dev.shaderlens.ide;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.type.StructType;

/** What sort of thing a name is, as editors colour it and pick its icon. */
public enum NameKind {
  VARIABLE,
  /** A {@code let}: a value that is computed when the shader runs, but never changes. */
  VALUE,
  CONSTANT,
  PARAMETER,
  MEMBER,
  FUNCTION,
  STRUCT,
  TYPE,
  ATTRIBUTE,
  ENUMERANT,
  KEYWORD,
  NUMBER,
  COMMENT;

  static NameKind of(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable variable ->
          switch (variable.kind()) {
            case CONST, OVERRIDE -> CONSTANT;
            case LET -> VALUE;
            case VAR -> VARIABLE;
            case PARAMETER -> PARAMETER;
          };
      case Symbol.Function _ -> FUNCTION;
      case Symbol.TypeName name -> name.type() instanceof StructType ? STRUCT : TYPE;
      case Symbol.Member _ -> MEMBER;
      case Symbol.Predeclared word -> of(word.category());
    };
  }

  static NameKind of(Word.Category category) {
    return switch (category) {
      case KEYWORD -> KEYWORD;
      case TYPE -> TYPE;
      case FUNCTION -> FUNCTION;
      case ATTRIBUTE -> ATTRIBUTE;
      default -> ENUMERANT;
    };
  }
}
