package dev.shaderlens.intellij.ide;

import com.intellij.openapi.Disposable;
import com.intellij.openapi.fileEditor.FileEditor;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.util.Disposer;
import com.intellij.openapi.util.Key;
import dev.shaderlens.intellij.preview.PreviewPanel;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A preview under the text of its file. It ends with that editor. */
final class DockedPreview implements Disposable {
  private static final Key<DockedPreview> KEY = Key.create("shaderlens.preview");

  final PreviewPanel panel;

  private final FileEditorManager editors;
  private final FileEditor editor;

  private DockedPreview(Source source, FileEditor editor, int offset, @Nullable String entry) {
    this.editor = editor;
    editors = FileEditorManager.getInstance(source.project());
    panel =
        new PreviewPanel(
            events -> source.server().preview(source.snapshot(), offset, entry, events),
            place -> source.reveal(place.uri(), place.start()),
            () -> source.onUiThread(() -> Disposer.dispose(this)));
    editor.putUserData(KEY, this);
    editors.addBottomComponent(editor, panel);
    Disposer.register(editor, this);
  }

  static Optional<DockedPreview> of(Source source) {
    return editorOf(source).map(editor -> editor.getUserData(KEY));
  }

  static Optional<DockedPreview> open(Source source, int offset, @Nullable String entry) {
    of(source).ifPresent(Disposer::dispose);
    return editorOf(source).map(editor -> new DockedPreview(source, editor, offset, entry));
  }

  private static Optional<FileEditor> editorOf(Source source) {
    return Optional.ofNullable(
        FileEditorManager.getInstance(source.project()).getSelectedEditor(source.file()));
  }

  @Override
  public void dispose() {
    panel.close();
    editor.putUserData(KEY, null);
    editors.removeBottomComponent(editor, panel);
  }
}
