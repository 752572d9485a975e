package dev.shaderlens.intellij.ide;

import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.actionSystem.DataKey;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.ui.Messages;
import com.intellij.openapi.util.Disposer;
import com.intellij.testFramework.LightVirtualFile;
import dev.shaderlens.intellij.server.Protocol;
import java.awt.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPopupMenu;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.jspecify.annotations.Nullable;

/** A command on the shader in the current editor. Each asks the server and returns at once. */
public abstract class ShaderAction extends AnAction implements DumbAware {
  private static final DataKey<Editor> EDITOR = DataKey.create("editor");
  private static final DataKey<Project> PROJECT = DataKey.create("project");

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
                  Messages.showErrorDialog(
                      project, "Open a shader, or a file with one in a string.", "Shaderlens"));
    }
  }

  private static Position caret(Source source, Editor editor) {
    return source.snapshot().position(editor.getCaretModel().getOffset());
  }

  private static Range selection(Source source, Editor editor) {
    return new Range(
        source.snapshot().position(editor.getSelectionModel().getSelectionStart()),
        source.snapshot().position(editor.getSelectionModel().getSelectionEnd()));
  }

  /** Formats the selection, or else the file. */
  public static final class Reformat extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      var options =
          new FormattingOptions(
              editor.getSettings().getTabSize(source.project()),
              !editor.getSettings().isUseTabCharacter(source.project()));
      Range range = selection(source, editor);
      source.whenAnswered(
          source.ask(
              server ->
                  range.getStart().equals(range.getEnd())
                      ? server.formatting(new DocumentFormattingParams(source.id(), options))
                      : server.rangeFormatting(
                          new DocumentRangeFormattingParams(source.id(), options, range))),
          edits ->
              Edits.apply(
                  source, "Reformat Shader", Map.of(source.snapshot().uri(), List.copyOf(edits))));
    }
  }

  public static final class Rename extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      Position position = caret(source, editor);
      source.whenAnswered(
          source.ask(
              server -> server.prepareRename(new PrepareRenameParams(source.id(), position))),
          prepared -> {
            if (prepared != null) {
              String old =
                  source
                      .range(prepared.getFirst())
                      .subSequence(source.snapshot().text())
                      .toString();
              Optional.ofNullable(
                      Messages.showInputDialog(
                          source.project(), "Rename " + old + " to:", "Rename", null, old, null))
                  .ifPresent(name -> rename(source, position, name));
            }
          });
    }

    static void rename(Source source, Position position, String name) {
      source.whenAnswered(
          source.ask(server -> server.rename(new RenameParams(source.id(), position, name))),
          edit ->
              Optional.ofNullable(edit)
                  .ifPresent(found -> Edits.apply(source, "Rename", found.getChanges())));
    }
  }

  /** Lists the uses of a name in a menu at the caret. */
  public static final class Usages extends ShaderAction {
    private static final int MOST_LISTED = 30;

    @Override
    void perform(Source source, Editor editor) {
      source.whenAnswered(
          find(source, caret(source, editor)),
          uses -> {
            if (editor.getContentComponent().isShowing()) {
              Point caret = editor.visualPositionToXY(editor.getCaretModel().getVisualPosition());
              menu(source, uses)
                  .show(editor.getContentComponent(), caret.x, caret.y + editor.getLineHeight());
            }
          });
    }

    static CompletableFuture<List<? extends Location>> find(Source source, Position position) {
      return source.ask(
          server ->
              server.references(
                  new ReferenceParams(source.id(), position, new ReferenceContext(false))));
    }

    static JPopupMenu menu(Source source, @Nullable List<? extends Location> found) {
      List<? extends Location> uses = found == null ? List.of() : found;
      JPopupMenu menu = new JPopupMenu();
      uses.stream()
          .limit(MOST_LISTED)
          .flatMap(use -> Target.at(source.project(), use.getUri(), use.getRange()).stream())
          .forEach(
              target ->
                  menu.add(target.place())
                      .addActionListener(chosen -> source.onUiThread(() -> target.navigate(true))));
      if (uses.isEmpty() || uses.size() > MOST_LISTED) {
        menu.add(uses.isEmpty() ? "No usages" : (uses.size() - MOST_LISTED) + " more")
            .setEnabled(false);
      }
      return menu;
    }
  }

  /** Opens the preview of the shader at the caret, or closes the one that is open. */
  public static final class Preview extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      DockedPreview.of(source)
          .ifPresentOrElse(
              Disposer::dispose,
              () -> DockedPreview.open(source, editor.getCaretModel().getOffset(), null));
    }
  }

  /** Draws the selected expression, or the one at the caret, in place of the output. */
  public static final class PreviewValue extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      DockedPreview.of(source)
          .or(() -> DockedPreview.open(source, editor.getCaretModel().getOffset(), null))
          .ifPresent(
              preview -> preview.panel.watch(source.snapshot().uri(), selection(source, editor)));
    }
  }

  public static final class ShowSpirv extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      showListing(source, "spirv-text", ".spvasm");
    }
  }

  public static final class ShowHlsl extends ShaderAction {
    @Override
    void perform(Source source, Editor editor) {
      showListing(source, "hlsl", ".hlsl");
    }
  }

  private static void showListing(Source source, String target, String extension) {
    source.whenAnswered(
        listing(source, target),
        text -> {
          LightVirtualFile listing =
              new LightVirtualFile(source.file().getNameWithoutExtension() + extension, text);
          listing.setWritable(false);
          FileEditorManager.getInstance(source.project()).openFile(listing, true);
        });
  }

  static CompletableFuture<String> listing(Source source, String target) {
    return source
        .server()
        .ask(
            source.snapshot(),
            server -> server.listing(new Protocol.Listing(source.snapshot().uri(), target)));
  }

  public static final class Restart extends AnAction implements DumbAware {
    @Override
    public void actionPerformed(AnActionEvent event) {
      Optional.ofNullable(event.getData(PROJECT))
          .ifPresent(project -> ShaderService.of(project).server.restart());
    }
  }
}
