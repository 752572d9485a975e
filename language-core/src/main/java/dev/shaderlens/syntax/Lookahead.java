package dev.shaderlens.syntax;

import dev.shaderlens.text.Lines;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;

/** The tokens of a text from some offset on, without comments, lexed only as far as asked for. */
public final class Lookahead {

  private final String text;
  private final Lexer lexer;
  private final List<CommonToken> tokens = new ArrayList<>();
  private boolean ended;
  private int furthest;

  Lookahead(Grammar grammar, String text, int offset) {
    this.text = text;
    this.lexer = lexer(grammar, text, offset);
  }

  static Lexer lexer(Grammar grammar, String text, int offset) {
    int start = offset == 0 ? Lines.contentStart(text) : offset;
    return grammar.lexer(new TextStream(text, start));
  }

  /** A token; past the end, the end-of-file token. */
  public CommonToken get(int index) {
    while (index >= tokens.size() && !ended) {
      CommonToken token = (CommonToken) lexer.nextToken();
      ended = token.getType() == Lexer.EOF;
      if (ended || token.getChannel() != Lexer.HIDDEN) {
        tokens.add(token);
      }
    }
    furthest = Math.max(furthest, index);
    return tokens.get(Math.min(index, tokens.size() - 1));
  }

  public int type(int index) {
    return get(index).getType();
  }

  /** The character of a one-character token, or else 0. */
  public char symbol(int index) {
    return symbol(text, get(index));
  }

  static char symbol(String text, Token token) {
    int start = token.getStartIndex();
    return start == token.getStopIndex() && start < text.length() ? text.charAt(start) : 0;
  }

  boolean isEnd(int index) {
    return type(index) == Lexer.EOF;
  }

  boolean isInFirstColumn(int index) {
    int start = get(index).getStartIndex();
    return start > 0 && Lines.isBreak(text.charAt(start - 1));
  }

  List<CommonToken> slice(int from, int to) {
    return new ArrayList<>(tokens.subList(from, to));
  }

  /** The offset up to which text was looked at since the last call. */
  int takeReach() {
    // A lexer reads a few characters past a token to be sure of its end, as in `1e+x`.
    int reach = isEnd(furthest) ? text.length() + 1 : get(furthest).getStopIndex() + 5;
    furthest = 0;
    return reach;
  }
}
