package dev.shaderlens.ide;

import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/**
 * The comments that describe a definition: those on the lines directly above it, or after it on its
 * line.
 */
final class DocComments {
  private static final Pattern MARKERS =
      Pattern.compile("(?m)^[ \\t]*(/{2,}!?|/\\*+|\\*+(?!/)) ?|[ \\t]*\\*+/$");
  private static final Pattern TRAILING = Pattern.compile("[,;]?[ \\t]*(//.*)");

  private DocComments() {}

  static String of(Language language, Symbols.Located located) {
    String text = located.placed().declaration().text();
    Span whole = located.definition().whole();
    Deque<String> above = new ArrayDeque<>();
    int next = whole.start();
    for (Token token : language.tokens(text.substring(0, next)).reversed()) {
      String gap = text.substring(token.span().end(), next);
      if (token.kind() != Token.Kind.COMMENT
          || (gap + " ").lines().count() > 2
          || !startsLine(located.placed(), token)) {
        break;
      }
      above.push(token.text());
      next = token.span().start();
    }
    var trailing = TRAILING.matcher(text).region(whole.end(), text.length());
    if (above.isEmpty() && trailing.lookingAt()) {
      above.push(trailing.group(1));
    }
    return MARKERS.matcher(String.join("\n", above)).replaceAll("").strip();
  }

  /** A comment after code belongs to that code. */
  static boolean startsLine(Placed placed, Token comment) {
    String text = placed.declaration().text();
    int start = comment.span().start();
    while (start > 0 && " \t\uFEFF".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    return start == 0 ? placed.start() == 0 : Lines.isBreak(text.charAt(start - 1));
  }
}
