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
  private Edits() {}

  /**
   * As one step to undo, and only if the text is still what the server saw, and every file can be
   * written.
   */
  static void apply(Source source, String title, Map<String, List<TextEdit>> changes) {
    Map<Document, List<TextEdit>> byDocument = new LinkedHashMap<>();
    changes.forEach(
        (uri, edits) ->
            documentOf(uri, source).ifPresent(document -> byDocument.put(document, edits)));
    if (source.isCurrent()
        && byDocument.size() == changes.size()
        && byDocument.keySet().stream()
            .allMatch(
                document ->
                    FileDocumentManager.getInstance().requestWriting(document, source.project()))) {
      WriteCommandAction.runWriteCommandAction(
          source.project(), title, null, () -> byDocument.forEach(Edits::apply));
    }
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
