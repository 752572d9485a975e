package dev.shaderlens.syntax;

import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Lexer;

/** Lexing for editors, and what the languages' own passes over tokens share. */
public final class Tokens {
  private Tokens() {}

  /** All tokens and comments of a text, as editors see them, after the language's own pass. */
  public static List<Token> of(Grammar grammar, String text, Consumer<Chunk> retag) {
    Lexer lexer = Lookahead.lexer(grammar, text, 0);
    Chunk code = new Chunk(text, 0, text.length(), new ArrayList<>());
    List<Token> all = new ArrayList<>();
    CommonToken token = (CommonToken) lexer.nextToken();
    for (; token.getType() != Lexer.EOF; token = (CommonToken) lexer.nextToken()) {
      if (token.getChannel() == Lexer.HIDDEN) {
        all.add(new Token(Token.Kind.COMMENT, code.span(token), code.text(token)));
      } else {
        code.tokens().add(token);
      }
    }
    if (token.getStartIndex() < text.length()) {
      Span unclosed = new Span(token.getStartIndex(), text.length());
      all.add(new Token(Token.Kind.COMMENT, unclosed, unclosed.in(text)));
    }
    retag.accept(code);
    code.tokens()
        .forEach(t -> all.add(new Token(grammar.kind(t.getType()), code.span(t), code.text(t))));
    all.sort(Comparator.comparingInt(t -> t.span().start()));
    return all;
  }

  /** Whether a text is one name and nothing else. */
  public static boolean isName(Grammar grammar, String text) {
    List<Token> tokens = of(grammar, text, _ -> {});
    return tokens.size() == 1
        && tokens.getFirst().kind() == Token.Kind.NAME
        && tokens.getFirst().is(text);
  }

  /** Shortens a token, and returns the rest of it as another. */
  public static CommonToken splitAfter(int length, CommonToken token, int restType) {
    CommonToken rest = new CommonToken(token);
    rest.setType(restType);
    rest.setStartIndex(token.getStartIndex() + length);
    token.setStopIndex(token.getStartIndex() + length - 1);
    return rest;
  }
}
