package dev.shaderlens.intellij.ide;

import com.intellij.lang.ASTNode;
import com.intellij.lang.folding.FoldingBuilderEx;
import com.intellij.lang.folding.FoldingDescriptor;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.util.TextRange;
import com.intellij.psi.PsiElement;
import java.util.List;
import org.eclipse.lsp4j.FoldingRangeRequestParams;

/** Folds blocks and comments after their first line. */
public final class ShaderFolding extends FoldingBuilderEx implements DumbAware {
  @Override
  public FoldingDescriptor[] buildFoldRegions(PsiElement root, Document document, boolean quick) {
    return Source.of(root.getContainingFile()).filter(source -> !quick).stream()
        .flatMap(source ->
            source
                .answer(server -> server.foldingRange(new FoldingRangeRequestParams(source.id())))
                .orElse(List.of())
                .stream()
                .map(fold ->
                    new TextRange(
                        source.snapshot().endOfLine(fold.getStartLine()),
                        source.snapshot().endOfLine(fold.getEndLine())))
                .filter(root.getTextRange()::contains)
                .map(range -> new FoldingDescriptor(root.getNode(), range)))
        .toArray(FoldingDescriptor[]::new);
  }

  @Override
  public String getPlaceholderText(ASTNode node) {
    return "...";
  }

  @Override
  public boolean isCollapsedByDefault(ASTNode node) {
    return false;
  }
}
