package dev.shaderlens.ide.format;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file's tokens for the formatter. A run of declarations that must stay as they are is one token.
 */
final class Pieces {
  private Pieces() {}

  static List<Token> tokens(Analysis analysis) {
    List<Token> all = new ArrayList<>();
    Span verbatim = null;
    for (Placed placed : analysis.declarations()) {
      String text = placed.declaration().text();
      boolean broken = placed.declaration().hasSyntaxErrors();
      List<Token> tokens = broken ? List.of() : analysis.language().tokens(text);
      if (broken || !isWellFormed(tokens)) {
        int start =
            placed.span().end()
                - StringUtils.stripStart(text, placed.start() == 0 ? "\uFEFF \t\r\n" : " \t\r\n")
                    .length();
        verbatim = (verbatim == null ? Span.at(start) : verbatim).to(placed.span());
        continue;
      }
      addVerbatim(all, verbatim, analysis);
      verbatim = null;
      tokens.forEach(
          token -> all.add(new Token(token.kind(), placed.absolute(token.span()), token.text())));
    }
    addVerbatim(all, verbatim, analysis);
    return all;
  }

  private static void addVerbatim(List<Token> all, @Nullable Span span, Analysis analysis) {
    if (span != null) {
      all.add(new Token(Token.Kind.DIRECTIVE, span, span.in(analysis.text())));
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
