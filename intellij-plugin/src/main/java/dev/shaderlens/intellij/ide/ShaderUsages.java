package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.highlighting.HighlightUsagesHandlerBase;
import com.intellij.codeInsight.highlighting.HighlightUsagesHandlerFactory;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.project.DumbAware;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.util.Consumer;
import dev.shaderlens.intellij.syntax.ShaderLanguage;
import java.util.List;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.jspecify.annotations.Nullable;

/** Highlights the reads and writes of the name at the caret. */
public final class ShaderUsages implements HighlightUsagesHandlerFactory, DumbAware {
  @Override
  public @Nullable HighlightUsagesHandlerBase<PsiElement> createHighlightUsagesHandler(
      Editor editor, PsiFile file) {
    if (!(file.getLanguage() instanceof ShaderLanguage)) {
      return null;
    }
    int offset = editor.getCaretModel().getOffset();
    return new HighlightUsagesHandlerBase<>(editor, file) {
      @Override
      public List<PsiElement> getTargets() {
        return List.of(file);
      }

      @Override
      protected void selectTargets(
          List<? extends PsiElement> targets,
          Consumer<? super List<? extends PsiElement>> selected) {
        selected.consume(targets);
      }

      @Override
      public void computeUsages(List<? extends PsiElement> targets) {
        Source.of(file)
            .ifPresent(source ->
                source
                    .answer(server ->
                        server.documentHighlight(
                            new DocumentHighlightParams(
                                source.id(), source.position(file, offset))))
                    .ifPresent(uses ->
                        uses.forEach(use ->
                            (use.getKind() == DocumentHighlightKind.Write
                                    ? myWriteUsages
                                    : myReadUsages)
                                .add(source.range(use.getRange())))));
      }
    };
  }
}
