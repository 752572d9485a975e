package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sorts of thing that a name can stand for. */
enum Meaning {
  VALUE("a value", "variable or constant"),
  TYPE("a type", "type"),
  FUNCTION("a function", "function"),
  ENUMERANT("an address space, access mode or texel format", "enumerant");

  private final String phrase;
  private final String noun;

  Meaning(String phrase, String noun) {
    this.phrase = phrase;
    this.noun = noun;
  }

  String phrase() {
    return phrase;
  }

  String noun() {
    return noun;
  }

  static Meaning of(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Function _ -> FUNCTION;
      case Symbol.TypeName _ -> TYPE;
      default -> VALUE;
    };
  }

  static @Nullable Meaning ofPredeclared(String name) {
    if (PredeclaredTypes.names().contains(name)) {
      return TYPE;
    }
    if (WgslIntrinsics.TABLE.functionNames().contains(name)) {
      return FUNCTION;
    }
    return Stream.of(
                Word.Category.ADDRESS_SPACE, Word.Category.ACCESS_MODE, Word.Category.TEXEL_FORMAT)
            .anyMatch(category -> Vocabulary.names(category).contains(name))
        ? ENUMERANT
        : null;
  }

  /** The names that could have been meant, likeliest first. A type can be called, too. */
  List<String> candidates(List<String> locals, List<Symbol> module) {
    List<String> names = new ArrayList<>(locals);
    for (Symbol symbol : module) {
      if (of(symbol) == this || (this == FUNCTION && of(symbol) == TYPE)) {
        names.add(symbol.name());
      }
    }
    if (this == FUNCTION) {
      names.addAll(new TreeSet<>(WgslIntrinsics.TABLE.functionNames()));
    }
    if (this != VALUE) {
      names.addAll(PredeclaredTypes.names());
    }
    names.removeIf(Wgpu::adds);
    return names;
  }
}
