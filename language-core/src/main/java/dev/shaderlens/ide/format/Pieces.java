package dev.shaderlens.ide.format;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file's tokens for the formatter, about a declaration at a time. Those of a whole file would
 * outlive several garbage collections, and cost more to keep than to format. A run of declarations
 * that must stay as they are is one token.
 */
final class Pieces {
  private Pieces() {}

  static void forEach(Analysis analysis, Consumer<List<Token>> action) {
    List<Token> piece = new ArrayList<>();
    Span verbatim = null;
    for (Placed placed : analysis.declarations()) {
      boolean broken = placed.declaration().hasSyntaxErrors();
      List<Token> tokens =
          broken ? List.of() : analysis.language().tokens(placed.declaration().text());
      if (broken || !isWellFormed(tokens)) {
        verbatim = (verbatim == null ? Span.at(startOfText(placed)) : verbatim).to(placed.span());
        continue;
      }
      addVerbatim(piece, verbatim, analysis);
      verbatim = null;
      if (!tokens.isEmpty() && standsAlone(placed, tokens.getFirst())) {
        action.accept(piece);
        piece = new ArrayList<>();
      }
      for (Token token : tokens) {
        piece.add(new Token(token.kind(), placed.absolute(token.span()), token.text()));
      }
    }
    addVerbatim(piece, verbatim, analysis);
    action.accept(piece);
  }

  /** A semicolon, or WESL's {@code @else} on the same line, continues the declaration before. */
  private static boolean standsAlone(Placed placed, Token first) {
    return !first.is(";")
        && (!first.is("@")
            || Spacing.breaks(placed.declaration().text(), 0, first.span().start()) > 0);
  }

  private static int startOfText(Placed placed) {
    String blanks = placed.start() == 0 ? "\uFEFF \t\r\n" : " \t\r\n";
    return placed.span().end()
        - StringUtils.stripStart(placed.declaration().text(), blanks).length();
  }

  private static void addVerbatim(List<Token> piece, @Nullable Span span, Analysis analysis) {
    if (span != null) {
      piece.add(new Token(Token.Kind.DIRECTIVE, span, span.in(analysis.text())));
    }
  }

  /** A parser can get past what the layout cannot, as when it drops a preprocessor line. */
  private static boolean isWellFormed(List<Token> tokens) {
    int depth = 0;
    for (Token token : tokens) {
      depth += token.opens() ? 1 : token.closes() ? -1 : 0;
      if (depth < 0
          || token.kind() == Token.Kind.INVALID
          || (depth > 0 && token.kind() == Token.Kind.DIRECTIVE)) {
        return false;
      }
    }
    return depth == 0;
  }
}
