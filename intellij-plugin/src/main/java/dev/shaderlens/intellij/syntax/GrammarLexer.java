package dev.shaderlens.intellij.syntax;

import com.intellij.lexer.LexerBase;
import com.intellij.psi.TokenType;
import com.intellij.psi.tree.IElementType;
import java.util.function.Function;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * An ANTLR lexer as the IDE wants one: its tokens cover all the text, and count UTF-16 units where
 * ANTLR counts code points. It can restart at any token, since a whole comment is one.
 */
final class GrammarLexer extends LexerBase {
  private final Lexer lexer;
  private CharSequence buffer = "";
  private int bufferEnd;
  private int start;
  private int end;
  private int codePoints;
  private @Nullable Token ahead;
  private @Nullable IElementType type;

  GrammarLexer(Function<CharStream, Lexer> grammar) {
    lexer = grammar.apply(CharStreams.fromString(""));
    lexer.removeErrorListeners();
  }

  @Override
  public void start(CharSequence text, int from, int to, int state) {
    buffer = text;
    bufferEnd = to;
    end = from;
    codePoints = 0;
    ahead = null;
    lexer.setInputStream(CharStreams.fromString(text.subSequence(from, to).toString()));
    advance();
  }

  @Override
  public void advance() {
    start = end;
    if (start == bufferEnd) {
      type = null;
      return;
    }
    Token token = ahead == null ? lexer.nextToken() : ahead;
    ahead = null;
    if (token.getStartIndex() > codePoints && buffer.charAt(start) != '/') {
      ahead = token;
      take(TokenType.WHITE_SPACE, token.getStartIndex());
    } else if (token.getType() == Token.EOF) {
      // Only a comment that is never closed runs into the end.
      type = Tokens.BLOCK_COMMENT;
      end = bufferEnd;
    } else {
      take(
          Tokens.of(lexer.getVocabulary().getSymbolicName(token.getType()), buffer.charAt(start)),
          token.getStopIndex() + 1);
    }
  }

  private void take(IElementType found, int untilCodePoint) {
    type = found;
    end =
        Math.min(
            bufferEnd, Character.offsetByCodePoints(buffer, start, untilCodePoint - codePoints));
    codePoints = untilCodePoint;
  }

  @Override
  public int getState() {
    return 0;
  }

  @Override
  public @Nullable IElementType getTokenType() {
    return type;
  }

  @Override
  public int getTokenStart() {
    return start;
  }

  @Override
  public int getTokenEnd() {
    return end;
  }

  @Override
  public CharSequence getBufferSequence() {
    return buffer;
  }

  @Override
  public int getBufferEnd() {
    return bufferEnd;
  }
}
