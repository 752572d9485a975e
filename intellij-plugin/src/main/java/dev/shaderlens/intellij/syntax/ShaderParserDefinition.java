package dev.shaderlens.intellij.syntax;

import com.intellij.extapi.psi.ASTWrapperPsiElement;
import com.intellij.extapi.psi.PsiFileBase;
import com.intellij.lang.ASTNode;
import com.intellij.lang.ParserDefinition;
import com.intellij.lang.PsiBuilder;
import com.intellij.lang.PsiParser;
import com.intellij.lexer.Lexer;
import com.intellij.openapi.fileTypes.FileType;
import com.intellij.openapi.project.Project;
import com.intellij.psi.FileViewProvider;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.tree.IFileElementType;
import com.intellij.psi.tree.TokenSet;

/** A file is a flat row of tokens: only the server knows its structure. */
public abstract class ShaderParserDefinition implements ParserDefinition {
  public static final class Wgsl extends ShaderParserDefinition {
    public Wgsl() {
      super(ShaderLanguage.WGSL);
    }
  }

  public static final class Sksl extends ShaderParserDefinition {
    public Sksl() {
      super(ShaderLanguage.SKSL);
    }
  }

  private final ShaderLanguage language;

  private ShaderParserDefinition(ShaderLanguage language) {
    this.language = language;
  }

  @Override
  public Lexer createLexer(Project project) {
    return language.lexer();
  }

  @Override
  public PsiParser createParser(Project project) {
    return (root, builder) -> {
      PsiBuilder.Marker file = builder.mark();
      while (!builder.eof()) {
        builder.advanceLexer();
      }
      file.done(root);
      return builder.getTreeBuilt();
    };
  }

  @Override
  public IFileElementType getFileNodeType() {
    return language.fileElement;
  }

  @Override
  public TokenSet getCommentTokens() {
    return TokenSet.create(Tokens.LINE_COMMENT, Tokens.BLOCK_COMMENT);
  }

  @Override
  public TokenSet getStringLiteralElements() {
    return TokenSet.EMPTY;
  }

  @Override
  public PsiElement createElement(ASTNode node) {
    return new ASTWrapperPsiElement(node);
  }

  @Override
  public PsiFile createFile(FileViewProvider provider) {
    return new PsiFileBase(provider, language) {
      @Override
      public FileType getFileType() {
        return language.equals(ShaderLanguage.WGSL) ? ShaderFileType.WGSL : ShaderFileType.SKSL;
      }
    };
  }
}
