package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Editor;
import java.awt.Point;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPopupMenu;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.jspecify.annotations.Nullable;

/** Lists the uses of a name in a menu at the caret. */
public final class UsagesAction extends ShaderAction {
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
    return source.ask(server ->
        server.references(new ReferenceParams(source.id(), position, new ReferenceContext(false))));
  }

  static JPopupMenu menu(Source source, @Nullable List<? extends Location> found) {
    List<? extends Location> uses = found == null ? List.of() : found;
    JPopupMenu menu = new JPopupMenu();
    uses.stream()
        .limit(MOST_LISTED)
        .forEach(use ->
            menu.add(Locations.label(use))
                .addActionListener(
                    chosen -> source.reveal(use.getUri(), use.getRange().getStart())));
    if (uses.isEmpty() || uses.size() > MOST_LISTED) {
      menu.add(uses.isEmpty() ? "No usages" : (uses.size() - MOST_LISTED) + " more")
          .setEnabled(false);
    }
    return menu;
  }
}
