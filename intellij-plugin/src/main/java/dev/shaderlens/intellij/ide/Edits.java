package dev.shaderlens.intellij.ide;

import com.intellij.openapi.command.WriteCommandAction;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.util.text.StringUtil;
import dev.shaderlens.intellij.server.Snapshot;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.TextEdit;

/** Applies the server's edits. */
final class Edits {
  static final String TEXT_CHANGED = "The text changed before the server answered. Try again.";

  private Edits() {}

  /**
   * As one step to undo, and only if the text is still what the server saw, and every file can be
   * written.
   */
  static void apply(Source source, String title, Map<String, List<TextEdit>> changes) {
    if (!source.isCurrent()) {
      source.complain(TEXT_CHANGED);
      return;
    }
    Map<Document, List<TextEdit>> byDocument = new LinkedHashMap<>();
    for (var change : changes.entrySet()) {
      Optional<Document> document = documentOf(change.getKey(), source);
      if (document.isEmpty()) {
        source.complain(
            "Nothing was changed, because the IDE cannot open "
                + Locations.name(change.getKey())
                + ".");
        return;
      }
      // The IDE itself tells the user of a file that is read-only.
      if (!FileDocumentManager.getInstance().requestWriting(document.get(), source.project())) {
        return;
      }
      byDocument.put(document.get(), change.getValue());
    }
    // So that the server hears of the edits to files that have no editor.
    byDocument.keySet().forEach(document -> Source.of(source.project(), document));
    WriteCommandAction.runWriteCommandAction(
        source.project(), title, null, () -> byDocument.forEach(Edits::apply));
  }

  private static Optional<Document> documentOf(String uri, Source source) {
    return uri.equals(source.snapshot().uri())
        ? Optional.of(source.document())
        : Locations.document(uri);
  }

  /** From the last to the first, so that no edit moves another. */
  static void apply(Document document, List<TextEdit> edits) {
    Snapshot before = new Snapshot("", document.getImmutableCharSequence());
    List<TextEdit> inOrder =
        edits.stream()
            .sorted(Comparator.comparingInt(edit -> before.offset(edit.getRange().getStart())))
            .toList();
    for (TextEdit edit : inOrder.reversed()) {
      document.replaceString(
          before.offset(edit.getRange().getStart()),
          before.offset(edit.getRange().getEnd()),
          StringUtil.convertLineSeparators(edit.getNewText()));
    }
  }
}
