package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.syntax.Tokens;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;

/** Reports the keywords of older WGSL, and lets the parser see their modern forms. */
final class OldKeywords {
  private OldKeywords() {}

  static void replace(Parsing parsing) {
    Chunk chunk = parsing.chunk();
    List<CommonToken> tokens = chunk.tokens();
    CommonToken first = tokens.getFirst();
    if (is(chunk, first, "type")
        && tokens.size() > 1
        && tokens.get(1).getType() == WgslLexer.NAME) {
      parsing.report(SyntaxProblem.outdated(chunk.span(first), "type", "alias"));
      first.setType(WgslLexer.ALIAS);
    }
    for (int i = 1; i < tokens.size(); i++) {
      CommonToken token = tokens.get(i);
      if (tokens.get(i - 1).getType() == WgslLexer.CLOSE_BRACE
          && is(chunk, token, "elseif")
          && leadsToBlock(tokens, i)) {
        parsing.report(SyntaxProblem.outdated(chunk.span(token), "elseif", "else if"));
        tokens.add(i + 1, Tokens.splitAfter("else".length(), token, WgslLexer.IF));
        token.setType(WgslLexer.ELSE);
      }
    }
  }

  /**
   * Today {@code elseif} is an ordinary name, but no statement that starts with a name has a block.
   */
  private static boolean leadsToBlock(List<CommonToken> tokens, int from) {
    return tokens.subList(from, tokens.size()).stream()
        .filter(t -> t.getType() == WgslLexer.OPEN_BRACE || t.getType() == WgslLexer.SEMICOLON)
        .limit(1)
        .anyMatch(t -> t.getType() == WgslLexer.OPEN_BRACE);
  }

  private static boolean is(Chunk chunk, CommonToken token, String word) {
    return token.getType() == WgslLexer.NAME && chunk.text(token).equals(word);
  }
}
