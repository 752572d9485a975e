package dev.shaderlens.syntax;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/**
 * The tokens of one top-level declaration, ready to be parsed.
 *
 * @param file the whole text, which the tokens' offsets refer to
 * @param start where the chunk starts, which is before the comments that precede its first token
 * @param tokens without comments; a language may retag or split them before it parses
 */
public record Chunk(String file, int start, int end, List<CommonToken> tokens) {
  /** All of the chunk, relative to itself. */
  public Span span() {
    return new Span(0, end - start);
  }

  /** A token's span relative to the chunk. */
  public Span span(Token token) {
    return new Span(token.getStartIndex() - start, token.getStopIndex() + 1 - start);
  }

  /** A rule's span relative to the chunk. One that matched nothing is empty. */
  public Span span(ParserRuleContext rule) {
    int last = rule.stop == null ? start : rule.stop.getStopIndex() + 1;
    return new Span(Math.min(rule.start.getStartIndex(), last) - start, last - start);
  }

  public String text() {
    return file.substring(start, end);
  }

  public String text(Token token) {
    return file.substring(token.getStartIndex(), token.getStopIndex() + 1);
  }

  public String text(Span span) {
    return span.shifted(start).in(file);
  }

  public boolean onSameLine(Token first, Token second) {
    for (int i = first.getStopIndex() + 1; i < second.getStartIndex(); i++) {
      if (Lines.isBreak(file.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  char symbol(Token token) {
    return Lookahead.symbol(file, token);
  }
}
