package dev.shaderlens.intellij.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.intellij.lang.Commenter;
import com.intellij.lexer.Lexer;
import com.intellij.openapi.editor.colors.TextAttributesKey;
import com.intellij.openapi.fileTypes.SyntaxHighlighter;
import com.intellij.psi.tree.IElementType;
import dev.shaderlens.intellij.ide.Ide;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SyntaxTest {
  private static String colors(SyntaxHighlighter highlighter, String text, int from) {
    Lexer lexer = highlighter.getHighlightingLexer();
    StringJoiner all = new StringJoiner(" ");
    int covered = from;
    for (lexer.start(text, from, text.length(), 0); lexer.getTokenType() != null; lexer.advance()) {
      assertEquals(covered, lexer.getTokenStart(), text);
      assertTrue(lexer.getTokenEnd() > covered, text);
      covered = lexer.getTokenEnd();
      for (TextAttributesKey key : highlighter.getTokenHighlights(lexer.getTokenType())) {
        all.add(lexer.getTokenText() + "=" + key.getExternalName().replace("DEFAULT_", ""));
      }
    }
    assertEquals(text.length(), covered, text);
    return all.toString();
  }

  @BeforeAll
  static void startPlatform() {
    Ide.platform();
  }

  @Test
  void wgslCommentsNestAndNamesAreInAnyScript() {
    assertEquals(
        "@=METADATA let=KEYWORD 𝒜=IDENTIFIER /* 😀 /* b */ */=BLOCK_COMMENT 1.5f=NUMBER }=BRACES"
            + " /* open=BLOCK_COMMENT",
        colors(new ShaderHighlighter.Wgsl(), "@ let 𝒜 /* 😀 /* b */ */ 1.5f } /* open", 0));
  }

  @Test
  void skslHasItsOwnTokens() {
    assertEquals(
        "#version 300=METADATA uniform=KEYWORD /* /* */=BLOCK_COMMENT let=IDENTIFIER (=PARENTHS //"
            + " c=LINE_COMMENT",
        colors(
            new ShaderHighlighter.Sksl(), "skipped #version 300\nuniform /* /* */ let( // c", 8));
  }

  @Test
  void tokensCoverAnyTextAndOnlyBlanksHaveNoColour() {
    String[] pieces = {
      "/*", "*/", "//", "\n", " ", "a", "😀", "1.", "#", "*", "/", "\0", "{", "\""
    };
    Random random = new Random(8);
    for (int i = 0; i < 2000; i++) {
      String text =
          random
              .ints(random.nextInt(8), 0, pieces.length)
              .mapToObj(piece -> pieces[piece])
              .collect(Collectors.joining());
      for (SyntaxHighlighter highlighter :
          List.of(new ShaderHighlighter.Wgsl(), new ShaderHighlighter.Sksl())) {
        assertEquals(
            text.replaceAll("\\s", ""),
            colors(highlighter, text, 0).replaceAll("=[A-Z_]+|\\s", ""));
      }
    }
  }

  @Test
  void bracesAndCommentsAreTheLexersOwn() {
    Commenter commenter = new ShaderCommenter();
    for (ShaderLanguage language : List.of(ShaderLanguage.WGSL, ShaderLanguage.SKSL)) {
      Lexer lexer = language.lexer();
      lexer.start(
          "{}[]()"
              + commenter.getBlockCommentPrefix()
              + " "
              + commenter.getBlockCommentSuffix()
              + commenter.getLineCommentPrefix());
      for (IElementType expected :
          Stream.concat(
                  Stream.of(new ShaderBraces().getPairs())
                      .flatMap(
                          pair -> Stream.of(pair.getLeftBraceType(), pair.getRightBraceType())),
                  Stream.of(Tokens.BLOCK_COMMENT, Tokens.LINE_COMMENT))
              .toList()) {
        assertEquals(expected, lexer.getTokenType());
        lexer.advance();
      }
    }
  }
}
