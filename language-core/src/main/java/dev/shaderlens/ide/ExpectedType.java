package dev.shaderlens.ide;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.List;

/** The type that the code around a place asks for, or the error type if that cannot be told. */
final class ExpectedType {
  private ExpectedType() {}

  static Type after(Cursor cursor, List<Token> tokens) {
    // In `a.b.`, what counts is the place of `a`.
    int end = tokens.size();
    while (end >= 2
        && tokens.get(end - 1).is(".")
        && tokens.get(end - 2).kind() == Token.Kind.NAME) {
      end -= 2;
    }
    if (end < 2) {
      return Special.ERROR;
    }
    Token last = tokens.get(end - 1);
    Token previous = tokens.get(end - 2);
    return switch (last.text()) {
      case "return" ->
          cursor.function().map(function -> function.symbol().result()).orElse(Special.ERROR);
      case "." -> Special.ERROR;
      case "if", "while", "&&", "||" -> Scalar.BOOL;
      case "(", "," ->
          previous.is("if") || previous.is("while")
              ? Scalar.BOOL
              : CallSite.around(cursor, tokens.subList(0, end))
                  .map(CallSite::parameterType)
                  .orElse(Special.ERROR);
      default ->
          last.kind() != Token.Kind.PUNCTUATION
              ? Special.ERROR
              : cursor
                  .endingAt(previous.span().end())
                  .map(left -> left.type().loaded())
                  .orElseGet(() -> declaredAround(cursor, last.span()));
    };
  }

  private static Type declaredAround(Cursor cursor, Span sign) {
    return cursor.declaration().definitions().stream()
        .filter(d ->
            d.symbol() instanceof Symbol.Variable && d.typeIsWritten() && d.whole().contains(sign))
        .reduce((_, later) -> later)
        .map(d -> Symbols.typeOf(d.symbol()))
        .orElse(Special.ERROR);
  }
}
