package dev.shaderlens.intellij.syntax;

import com.intellij.lexer.Lexer;
import com.intellij.openapi.editor.colors.TextAttributesKey;
import com.intellij.openapi.fileTypes.SyntaxHighlighter;
import com.intellij.psi.tree.IElementType;

/** Colours tokens as the scheme's "Language Defaults" say. */
public abstract class ShaderHighlighter implements SyntaxHighlighter {
  public static final class Wgsl extends ShaderHighlighter {
    @Override
    public Lexer getHighlightingLexer() {
      return ShaderLanguage.WGSL.lexer();
    }
  }

  public static final class Sksl extends ShaderHighlighter {
    @Override
    public Lexer getHighlightingLexer() {
      return ShaderLanguage.SKSL.lexer();
    }
  }

  @Override
  public TextAttributesKey[] getTokenHighlights(IElementType type) {
    return type instanceof Tokens.Sort sort
        ? new TextAttributesKey[] {TextAttributesKey.find(sort.color)}
        : new TextAttributesKey[0];
  }
}
