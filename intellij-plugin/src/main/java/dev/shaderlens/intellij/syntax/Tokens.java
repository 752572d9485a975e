package dev.shaderlens.intellij.syntax;

import com.intellij.lang.BracePair;
import com.intellij.lang.Language;
import com.intellij.psi.tree.IElementType;

/**
 * The sorts of token that an editor tells apart, each with the colour that it takes from the
 * scheme.
 */
final class Tokens {
  static final class Sort extends IElementType {
    final String color;

    private Sort(String name, String color) {
      super(name, Language.ANY);
      this.color = color;
    }
  }

  static final IElementType NAME = new Sort("NAME", "DEFAULT_IDENTIFIER");
  static final IElementType KEYWORD = new Sort("KEYWORD", "DEFAULT_KEYWORD");
  static final IElementType NUMBER = new Sort("NUMBER", "DEFAULT_NUMBER");
  static final IElementType MARK = new Sort("MARK", "DEFAULT_METADATA");
  static final IElementType OPERATOR = new Sort("OPERATOR", "DEFAULT_OPERATION_SIGN");
  static final IElementType LINE_COMMENT = new Sort("LINE_COMMENT", "DEFAULT_LINE_COMMENT");
  static final IElementType BLOCK_COMMENT = new Sort("BLOCK_COMMENT", "DEFAULT_BLOCK_COMMENT");
  static final BracePair BRACES = pair("BRACE", "DEFAULT_BRACES", true);
  static final BracePair BRACKETS = pair("BRACKET", "DEFAULT_BRACKETS", false);
  static final BracePair PARENTHESES = pair("PARENTHESIS", "DEFAULT_PARENTHS", false);

  private Tokens() {}

  private static BracePair pair(String name, String color, boolean structural) {
    return new BracePair(
        new Sort("OPEN_" + name, color), new Sort("CLOSE_" + name, color), structural);
  }

  /**
   * {@code rule} is the token's name in a grammar. What is invalid is left for the server to
   * explain.
   */
  static IElementType of(String rule, char first) {
    return switch (rule) {
      case "NAME" -> NAME;
      case "INT", "FLOAT" -> NUMBER;
      case "AT", "DIRECTIVE" -> MARK;
      case "LINE_COMMENT" -> LINE_COMMENT;
      case "BLOCK_COMMENT" -> BLOCK_COMMENT;
      case "OPEN_BRACE" -> BRACES.getLeftBraceType();
      case "CLOSE_BRACE" -> BRACES.getRightBraceType();
      case "OPEN_BRACKET" -> BRACKETS.getLeftBraceType();
      case "CLOSE_BRACKET" -> BRACKETS.getRightBraceType();
      case "OPEN_PARENTHESIS" -> PARENTHESES.getLeftBraceType();
      case "CLOSE_PARENTHESIS" -> PARENTHESES.getRightBraceType();
      default -> first >= 'a' && first <= 'z' ? KEYWORD : OPERATOR;
    };
  }
}
