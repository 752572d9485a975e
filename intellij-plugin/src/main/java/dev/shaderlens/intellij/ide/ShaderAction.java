package dev.shaderlens.intellij.ide;

import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.actionSystem.DataKey;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** A command on the shader in the current editor. Each asks the server and returns at once. */
public abstract class ShaderAction extends AnAction implements DumbAware {
  static final DataKey<Project> PROJECT = DataKey.create("project");
  private static final DataKey<Editor> EDITOR = DataKey.create("editor");

  abstract void perform(Source source, Editor editor);

  @Override
  public final void actionPerformed(AnActionEvent event) {
    Project project = event.getData(PROJECT);
    if (project != null) {
      Editor editor =
          Optional.ofNullable(event.getData(EDITOR))
              .orElseGet(() -> FileEditorManager.getInstance(project).getSelectedTextEditor());
      Optional.ofNullable(editor)
          .flatMap(open -> Source.of(project, open.getDocument()))
          .ifPresentOrElse(
              source -> perform(source, editor),
              () ->
                  ShaderService.of(project)
                      .complain("Open a shader, or a file with one in a string."));
    }
  }

  static Position caret(Source source, Editor editor) {
    return source.snapshot().position(editor.getCaretModel().getOffset());
  }

  static Range selection(Source source, Editor editor) {
    return new Range(
        source.snapshot().position(editor.getSelectionModel().getSelectionStart()),
        source.snapshot().position(editor.getSelectionModel().getSelectionEnd()));
  }
}
