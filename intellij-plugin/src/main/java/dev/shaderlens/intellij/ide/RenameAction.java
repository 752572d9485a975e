package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Document;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.ui.Messages;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;

/** Renames the name at the caret, in every file that uses it. */
public final class RenameAction extends ShaderAction {
  private static final String NO_NAME = "There is no name here that can be renamed.";

  @Override
  void perform(Source source, Editor editor) {
    Position position = caret(source, editor);
    source.whenAnswered(
        source.ask(server -> server.prepareRename(new PrepareRenameParams(source.id(), position))),
        prepared -> {
          if (prepared == null) {
            source.complain(NO_NAME);
          } else {
            askForName(source, prepared.getFirst())
                .ifPresent(name -> rename(source, position, name));
          }
        });
  }

  private static Optional<String> askForName(Source source, Range oldName) {
    String old = source.range(oldName).subSequence(source.snapshot().text()).toString();
    return Optional.ofNullable(
        Messages.showInputDialog(
            source.project(), "Rename " + old + " to:", "Rename", null, old, null));
  }

  static void rename(Source source, Position position, String name) {
    // Else the server would read a file without an editor from disk, and its edits would miss.
    for (Document unsaved : FileDocumentManager.getInstance().getUnsavedDocuments()) {
      Source.of(source.project(), unsaved)
          .ifPresent(other -> other.server().changed(other.snapshot()));
    }
    source.whenAnswered(
        source.ask(server -> server.rename(new RenameParams(source.id(), position, name))),
        edit -> {
          if (edit == null) {
            source.complain(NO_NAME);
          } else {
            Edits.apply(source, "Rename", edit.getChanges());
          }
        });
  }
}
