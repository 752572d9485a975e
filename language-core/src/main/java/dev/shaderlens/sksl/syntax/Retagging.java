package dev.shaderlens.sksl.syntax;

import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Tokens;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;

/** Settles, before parsing, what the lexer cannot know about a token. */
final class Retagging {
  private Retagging() {}

  /** The `.0` of {@code color.0g} is lexed as a number. After an operand it starts a swizzle. */
  static void splitSwizzles(Chunk chunk) {
    List<CommonToken> lexed = List.copyOf(chunk.tokens());
    List<CommonToken> tokens = chunk.tokens();
    tokens.clear();
    for (int i = 0; i < lexed.size(); i++) {
      CommonToken token = lexed.get(i);
      if (token.getType() == SkslLexer.FLOAT
          && i > 0
          && i + 1 < lexed.size()
          && chunk.text(token).startsWith(".")
          && endsOperand(lexed.get(i - 1).getType())) {
        CommonToken mask = Tokens.splitAfter(1, token, SkslLexer.NAME);
        CommonToken next = lexed.get(i + 1);
        if (next.getType() == SkslLexer.NAME && next.getStartIndex() == mask.getStopIndex() + 1) {
          mask.setStopIndex(lexed.get(++i).getStopIndex());
        }
        token.setType(SkslLexer.DOT);

        tokens.add(token);
        token = mask;
      }
      tokens.add(token);
    }
  }

  /** A name that starts a statement, and that another name follows, is a variable's type. */
  static void markTypes(Chunk chunk) {
    List<CommonToken> tokens = chunk.tokens();
    for (int i = 1; i + 1 < tokens.size(); i++) {
      if (tokens.get(i).getType() == SkslLexer.NAME) {
        boolean certain = precedesStatement(tokens, i - 1);
        // At the start of a line, the statement before may only lack its semicolon.
        if (certain || !chunk.onSameLine(tokens.get(i - 1), tokens.get(i))) {
          int next = pastBrackets(tokens, i + 1);
          if (tokens.get(next).getType() == SkslLexer.NAME
              && (certain || chunk.onSameLine(tokens.get(i), tokens.get(next)))) {
            tokens.get(i).setType(SkslLexer.TYPE);
          }
        }
      }
    }
  }

  private static boolean endsOperand(int type) {
    return type == SkslLexer.NAME
        || type == SkslLexer.FLOAT
        || type == SkslLexer.STEP
        || type == SkslLexer.CLOSE_PARENTHESIS
        || type == SkslLexer.CLOSE_BRACKET;
  }

  private static boolean precedesStatement(List<CommonToken> tokens, int index) {
    return switch (tokens.get(index).getType()) {
      case SkslLexer.SEMICOLON, SkslLexer.OPEN_BRACE, SkslLexer.CLOSE_BRACE, SkslLexer.COLON ->
          true;
      case SkslLexer.CLOSE_PARENTHESIS, SkslLexer.ELSE, SkslLexer.DO -> true;
      case SkslLexer.OPEN_PARENTHESIS ->
          index > 0 && tokens.get(index - 1).getType() == SkslLexer.FOR;
      default -> false;
    };
  }

  private static int pastBrackets(List<CommonToken> tokens, int start) {
    int depth = 0;
    int index = start;
    for (; index + 1 < tokens.size(); index++) {
      int type = tokens.get(index).getType();
      if (type == SkslLexer.SEMICOLON || (depth == 0 && type != SkslLexer.OPEN_BRACKET)) {
        break;
      }
      depth += type == SkslLexer.OPEN_BRACKET ? 1 : type == SkslLexer.CLOSE_BRACKET ? -1 : 0;
    }
    return index;
  }
}
