package dev.shaderlens.sksl.syntax;

import dev.shaderlens.model.Slot;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Enclosure;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Says what may be written after some tokens of a declaration, however unfinished it is. */
public final class Slots {
  private static final Slot EXPRESSION = code("true", "false");
  private static final Slot STATEMENT =
      code(
          "const",
          "if",
          "else",
          "for",
          "while",
          "do",
          "switch",
          "case",
          "default",
          "return",
          "break",
          "continue",
          "discard");
  private static final Slot PARAMETER =
      typeOr("const", "in", "out", "inout", "readonly", "writeonly", "layout");
  private static final Slot DECLARATION =
      typeOr(
          "uniform",
          "const",
          "struct",
          "layout",
          "in",
          "out",
          "flat",
          "noperspective",
          "buffer",
          "readonly",
          "writeonly",
          "workgroup",
          "inline",
          "noinline");

  private Slots() {}

  public static Slot after(List<Token> tokens) {
    Token last = tokens.isEmpty() ? null : tokens.getLast();
    if (last == null || last.kind() == Token.Kind.DIRECTIVE) {
      return DECLARATION;
    }
    // Only a new name can follow a type.
    if (last.kind() == Token.Kind.NAME || last.is("struct")) {
      return Slot.NOTHING;
    }
    int open = Enclosure.before(tokens, tokens.size()).map(Enclosure::open).orElse(-1);
    if (open < 0) {
      boolean initializes =
          !last.is(";")
              && !last.is("}")
              && IntStream.range(0, tokens.size())
                  .anyMatch(i -> tokens.get(i).is("=") && Enclosure.before(tokens, i).isEmpty());
      return initializes ? EXPRESSION : DECLARATION;
    }
    Token bracket = tokens.get(open);
    Token before = tokens.get(Math.max(open - 1, 0));
    if (before.is("layout")) {
      return last.is("=") ? Slot.NOTHING : Slot.of(Word.Category.ATTRIBUTE);
    }
    if (bracket.is("(")
        && open >= 2
        && before.kind() == Token.Kind.NAME
        && tokens.get(open - 2).kind() == Token.Kind.NAME) {
      return PARAMETER;
    }
    if (last.is("const") || (bracket.is("{") && before.kind() == Token.Kind.NAME)) {
      return Slot.TYPE;
    }
    return bracket.is("{") && List.of(";", "{", "}", ")", ":", "else").contains(last.text())
        ? STATEMENT
        : EXPRESSION;
  }

  private static Slot code(String... keywords) {
    return new Slot(
        Set.of(Word.Category.TYPE, Word.Category.FUNCTION, Word.Category.BUILTIN_VALUE),
        Set.of(keywords),
        true);
  }

  private static Slot typeOr(String... keywords) {
    return new Slot(Set.of(Word.Category.TYPE), Set.of(keywords), false);
  }
}
