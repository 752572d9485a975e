package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;

/** What a top-level name stands for, at some point of a program. */
sealed interface Global {
  record Variable(Symbol.Variable symbol) implements Global {}

  /** A member of an interface block that has no variable's name. */
  record Field(Symbol.Variable block, Symbol.Member member) implements Global {}

  record TypeName(Symbol.TypeName symbol, boolean isBlock) implements Global {}

  /** The program's own overloads of a name, in the order of their declarations. */
  record Functions(List<Overload> overloads) implements Global {}

  record Overload(Symbol.Function symbol, Set<String> qualifiers, boolean defined) {}

  /** What tells overloads apart. */
  record Signature(String name, List<Type> parameters) {
    static Signature of(Symbol.Function function) {
      return new Signature(
          function.name(),
          function.parameters().stream().map(each -> each.type().loaded()).toList());
    }

    /** A pixel format is a qualifier to Skia, so it does not tell overloads apart. */
    Signature withoutFormats() {
      return new Signature(
          name,
          parameters.stream()
              .map(type ->
                  type instanceof TextureType texture && texture.format() != null
                      ? texture.withStorage(TexelFormat.RGBA8UNORM, texture.access())
                      : type)
              .toList());
    }
  }
}
