package dev.shaderlens.intellij.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The newest text of each open document, which outlives any one run of the server. */
final class Documents {
  private final Map<String, Snapshot> newest = new HashMap<>();
  private @Nullable TextDocumentService server;
  private int version;

  boolean isEmpty() {
    return newest.isEmpty();
  }

  /** From now on, this server has every text. */
  void attach(TextDocumentService started) {
    server = started;
    newest.values().forEach(snapshot -> open(started, snapshot));
  }

  void detach() {
    server = null;
  }

  /** Gives whether this is now the document's text: an older one does not replace a newer. */
  boolean update(Snapshot snapshot) {
    Snapshot known = newest.get(snapshot.uri());
    boolean same = known != null && known.hasText(snapshot.text());
    if (known != null && snapshot.isOlderThan(known)) {
      return same;
    }
    newest.put(snapshot.uri(), snapshot);
    if (server != null && known == null) {
      open(server, snapshot);
    } else if (server != null && !same) {
      server.didChange(
          new DidChangeTextDocumentParams(
              new VersionedTextDocumentIdentifier(snapshot.uri(), ++version),
              List.of(new TextDocumentContentChangeEvent(snapshot.text().toString()))));
    }
    return true;
  }

  void close(String uri) {
    Snapshot closed = newest.remove(uri);
    if (server != null && closed != null) {
      server.didClose(new DidCloseTextDocumentParams(closed.id()));
    }
  }

  /** The server tells the language by the extension. */
  private void open(TextDocumentService running, Snapshot snapshot) {
    running.didOpen(
        new DidOpenTextDocumentParams(
            new TextDocumentItem(snapshot.uri(), "", ++version, snapshot.text().toString())));
  }
}
