package dev.shaderlens.intellij.ide;

import com.intellij.openapi.actionSystem.ActionManager;
import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.fileEditor.FileEditor;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.fileEditor.FileEditorManagerListener;
import com.intellij.openapi.vfs.VirtualFile;
import java.util.Optional;

/**
 * Gives a shader's editor the user's keys for reformatting, renaming and usages, and tells the
 * server of closed files.
 */
public final class OpenFiles implements FileEditorManagerListener {
  @Override
  public void fileOpened(FileEditorManager editors, VirtualFile file) {
    if (ShaderFiles.isShader(file)) {
      for (FileEditor editor : editors.getAllEditors(file)) {
        standIn(new ReformatAction(), "ReformatCode", editor);
        standIn(new RenameAction(), "RenameElement", editor);
        standIn(new UsagesAction(), "FindUsages", editor);
        standIn(new UsagesAction(), "ShowUsages", editor);
      }
    }
  }

  private static void standIn(AnAction action, String id, FileEditor editor) {
    Optional.ofNullable(ActionManager.getInstance().getAction(id))
        .ifPresent(usual ->
            action.registerCustomShortcutSet(usual.getShortcutSet(), editor.getComponent()));
  }

  @Override
  public void fileClosed(FileEditorManager editors, VirtualFile file) {
    ShaderService service = editors.getProject().getServiceIfCreated(ShaderService.class);
    if (service != null && !editors.isFileOpen(file)) {
      service.release(file);
    }
  }
}
