package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.intention.IntentionAction;
import com.intellij.codeInsight.intention.preview.IntentionPreviewInfo;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.intellij.psi.PsiFile;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;

/** One of the server's code actions. */
record QuickFix(Source source, CodeAction action) implements IntentionAction, DumbAware {
  @Override
  public String getText() {
    return action.getTitle();
  }

  @Override
  public String getFamilyName() {
    return "Shaderlens";
  }

  @Override
  public boolean isAvailable(Project project, @Nullable Editor editor, PsiFile file) {
    return source.isCurrent();
  }

  @Override
  public void invoke(Project project, @Nullable Editor editor, PsiFile file) {
    Edits.apply(source, getText(), action.getEdit().getChanges());
  }

  @Override
  public boolean startInWriteAction() {
    return false;
  }

  /** {@code copy} is the IDE's scratch copy of the file. */
  @Override
  public IntentionPreviewInfo generatePreview(Project project, Editor editor, PsiFile copy) {
    List<TextEdit> edits = action.getEdit().getChanges().get(source.snapshot().uri());
    Document document = copy.getViewProvider().getDocument();
    if (edits == null
        || document == null
        || !source.snapshot().hasText(document.getImmutableCharSequence())) {
      return IntentionPreviewInfo.EMPTY;
    }
    Edits.apply(document, edits);
    return IntentionPreviewInfo.DIFF;
  }
}
