package dev.shaderlens.intellij.syntax;

import com.intellij.lang.BracePair;
import com.intellij.lang.PairedBraceMatcher;
import com.intellij.psi.PsiFile;
import com.intellij.psi.tree.IElementType;
import org.jspecify.annotations.Nullable;

/** The brackets that match and close themselves. */
public final class ShaderBraces implements PairedBraceMatcher {
  @Override
  public BracePair[] getPairs() {
    return new BracePair[] {Tokens.BRACES, Tokens.BRACKETS, Tokens.PARENTHESES};
  }

  @Override
  public boolean isPairedBracesAllowedBeforeType(IElementType open, @Nullable IElementType next) {
    return !Tokens.NAME.equals(next) && !Tokens.NUMBER.equals(next);
  }

  @Override
  public int getCodeConstructStart(PsiFile file, int openingBrace) {
    return openingBrace;
  }
}
