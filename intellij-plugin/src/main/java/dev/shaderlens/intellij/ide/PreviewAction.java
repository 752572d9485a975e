package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.util.Disposer;
import java.util.Optional;

/** Opens the preview of the shader at the caret, or closes the one that is open. */
public final class PreviewAction extends ShaderAction {
  /** Draws the selected expression, or the one at the caret, in place of the output. */
  public static final class Value extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      DockedPreview.of(source)
          .or(() -> open(source, editor))
          .ifPresent(
              preview -> preview.panel.watch(source.snapshot().uri(), selection(source, editor)));
    }
  }

  @Override
  void perform(Source source, Editor editor) {
    DockedPreview.of(source).ifPresentOrElse(Disposer::dispose, () -> open(source, editor));
  }

  private static Optional<DockedPreview> open(Source source, Editor editor) {
    return DockedPreview.open(source, editor.getCaretModel().getOffset(), null);
  }
}
