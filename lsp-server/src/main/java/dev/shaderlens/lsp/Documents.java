package dev.shaderlens.lsp;

import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentDiagnosticParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RelatedFullDocumentDiagnosticReport;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Keeps the open documents in step with the editor, and reports their diagnostics. */
final class Documents {
  /**
   * How long typing must pause before the documents that are built on the edited one are checked.
   */
  private static final long PAUSE_MILLIS = 150;

  final CompletableFuture<Boolean> firstReported = new CompletableFuture<>();

  private final Session session;
  private final Runnable afterChanges;
  private final Map<URI, Integer> versions = new HashMap<>();
  private final Set<URI> unpublished = new LinkedHashSet<>();

  /**
   * Documents that are built on one that changed. There can be many, so they give way to all else.
   */
  private final Set<URI> waiting = new LinkedHashSet<>();

  private final Heap heap = new Heap();
  private long rounds;
  private final AtomicInteger queuedChanges = new AtomicInteger();

  /** Whether an editor that pulls has to be told, because it pulls only what it changed itself. */
  private boolean othersAffected;

  Documents(Session session, Runnable afterChanges) {
    this.afterChanges = afterChanges;
    this.session = session;
  }

  static boolean arePulled(Session session) {
    return session.capabilities.at("textDocument.diagnostic").exists();
  }

  @JsonNotification("textDocument/didOpen")
  void didOpen(DidOpenTextDocumentParams params) {
    change(() -> {
      TextDocumentItem item = params.getTextDocument();
      URI uri = session.uris.remember(item.getUri());
      session.workspace.open(uri, item.getLanguageId(), item.getText());
      versions.put(uri, item.getVersion());
      touched(uri);
    });
  }

  @JsonNotification("textDocument/didChange")
  void didChange(DidChangeTextDocumentParams params) {
    change(() -> {
      URI uri = session.uris.parse(params.getTextDocument().getUri());
      if (versions.replace(uri, params.getTextDocument().getVersion()) != null) {
        params
            .getContentChanges()
            .forEach(event -> session.workspace.edit(uri, lines -> edited(lines, event)));
        touched(uri);
      }
    });
  }

  private Lines edited(Lines lines, TextDocumentContentChangeEvent event) {
    return event.getRange() == null
        ? Lines.of(event.getText())
        : lines.edited(new Edit(session.encoding.span(lines, event.getRange()), event.getText()));
  }

  @JsonNotification("textDocument/didClose")
  void didClose(DidCloseTextDocumentParams params) {
    change(() -> {
      String spelling = params.getTextDocument().getUri();
      URI uri = session.uris.parse(spelling);
      session.workspace.close(uri);
      session.uris.forget(uri);
      versions.remove(uri);
      touched(uri);
      unpublished.remove(uri);
      if (!arePulled(session)) {
        session.client().publishDiagnostics(new PublishDiagnosticsParams(spelling, List.of()));
      }
    });
  }

  /** The text is already known, but some editors send this unasked. */
  @JsonNotification("textDocument/didSave")
  void didSave(DidSaveTextDocumentParams params) {}

  @JsonNotification("workspace/didChangeWatchedFiles")
  void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    change(() -> {
      for (FileEvent event : params.getChanges()) {
        URI uri = session.uris.parse(event.getUri());
        session.workspace.changedOnDisk(uri);
        touched(uri);
      }
    });
  }

  /** Notes that a file has changed, for itself and for the documents that are built on it. */
  private void touched(URI uri) {
    List<URI> dependents = session.workspace.dependentsOf(uri);
    if (versions.containsKey(uri)) {
      unpublished.add(uri);
    }
    if (!arePulled(session)) {
      waiting.addAll(dependents);
    }
    othersAffected |= !dependents.isEmpty();
  }

  @JsonRequest("textDocument/diagnostic")
  CompletableFuture<RelatedFullDocumentDiagnosticReport> diagnostic(
      DocumentDiagnosticParams params) {
    return session.answer(() ->
        new RelatedFullDocumentDiagnosticReport(
            diagnostics(session.uris.parse(params.getTextDocument().getUri()))));
  }

  /** Reports on every open document again. */
  void refreshAll() {
    unpublished.addAll(versions.keySet());
    othersAffected = true;
    publish();
  }

  /** Diagnostics wait for no timer: only for the changes that have already arrived. */
  private void change(Runnable apply) {
    if (session.state == Session.State.RUNNING) {
      queuedChanges.incrementAndGet();
      session.later(() -> {
        try {
          apply.run();
        } finally {
          if (queuedChanges.decrementAndGet() == 0) {
            publish();
            firstReported.complete(true);
            afterChanges.run();
          }
        }
      });
    }
  }

  private void publish() {
    List<URI> due = arePulled(session) ? List.of() : List.copyOf(unpublished);
    unpublished.clear();
    if (othersAffected
        && arePulled(session)
        && session.can("workspace.diagnostics.refreshSupport")) {
      Session.unawaited(session.client().refreshDiagnostics());
    }
    othersAffected = false;
    due.forEach(this::publish);
    long round = ++rounds;
    CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, session::later)
        .execute(() -> publishWaiting(round));
  }

  private void publishWaiting(long round) {
    if (round != rounds || queuedChanges.get() > 0) {
      return;
    }
    heap.trim();
    waiting.retainAll(versions.keySet());
    if (!waiting.isEmpty()) {
      publish(waiting.iterator().next());
      session.later(() -> publishWaiting(round));
    }
  }

  private void publish(URI uri) {
    waiting.remove(uri);
    session
        .client()
        .publishDiagnostics(
            new PublishDiagnosticsParams(
                session.uris.spell(uri), diagnostics(uri), versions.get(uri)));
  }

  private List<Diagnostic> diagnostics(URI uri) {
    boolean hints = session.settings.isOn("diagnostics.unused", true);
    return session.views(uri).stream()
        .flatMap(view ->
            view.program().diagnostics().stream()
                .filter(d -> hints || d.severity() != Severity.HINT)
                .flatMap(view::diagnostic))
        .distinct()
        .toList();
  }
}
