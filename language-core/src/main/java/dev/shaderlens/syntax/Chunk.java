package dev.shaderlens.syntax;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Lexer;

/**
 * The tokens of one top-level declaration, ready to be parsed.
 *
 * @param file the whole text, which the tokens' offsets refer to
 * @param start where the chunk starts, which is before the comments that precede its first token
 * @param tokens without comments; a language may retag or split them before it parses
 */
public record Chunk(String file, int start, int end, List<CommonToken> tokens) {
  /** A token's span relative to the chunk. */
  public Span span(org.antlr.v4.runtime.Token token) {
    return new Span(token.getStartIndex() - start, token.getStopIndex() + 1 - start);
  }

  /** A rule's span relative to the chunk. One that matched nothing is empty. */
  public Span span(org.antlr.v4.runtime.ParserRuleContext rule) {
    int last = rule.stop == null ? start : rule.stop.getStopIndex() + 1;
    return new Span(Math.min(rule.start.getStartIndex(), last) - start, last - start);
  }

  public String text(org.antlr.v4.runtime.Token token) {
    return file.substring(token.getStartIndex(), token.getStopIndex() + 1);
  }

  public String text(Span span) {
    return span.shifted(start).in(file);
  }

  public boolean onSameLine(org.antlr.v4.runtime.Token first, org.antlr.v4.runtime.Token second) {
    for (int i = first.getStopIndex() + 1; i < second.getStartIndex(); i++) {
      if (Lines.isBreak(file.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  char symbol(org.antlr.v4.runtime.Token token) {
    return Lookahead.symbol(file, token);
  }

  /** All tokens and comments of a text, as editors see them, after the language's own pass. */
  public static List<Token> tokenize(Dialect dialect, String text, Consumer<Chunk> retag) {
    Lexer lexer = Lookahead.lexer(dialect, text, 0);
    Chunk code = new Chunk(text, 0, text.length(), new ArrayList<>());
    List<Token> all = new ArrayList<>();
    CommonToken token = (CommonToken) lexer.nextToken();
    for (; token.getType() != Lexer.EOF; token = (CommonToken) lexer.nextToken()) {
      if (token.getChannel() == Lexer.HIDDEN) {
        all.add(new Token(Token.Kind.COMMENT, code.span(token), code.text(token)));
      } else {
        code.tokens.add(token);
      }
    }
    if (token.getStartIndex() < text.length()) {
      Span unclosed = new Span(token.getStartIndex(), text.length());
      all.add(new Token(Token.Kind.COMMENT, unclosed, unclosed.in(text)));
    }
    retag.accept(code);
    code.tokens.forEach(
        t -> all.add(new Token(dialect.kind(t.getType()), code.span(t), code.text(t))));
    all.sort(Comparator.comparingInt(t -> t.span().start()));
    return all;
  }
}
