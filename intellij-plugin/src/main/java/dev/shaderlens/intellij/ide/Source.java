package dev.shaderlens.intellij.ide;

import com.intellij.injected.editor.DocumentWindow;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.progress.ProgressManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.TextRange;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.psi.PsiFile;
import dev.shaderlens.intellij.server.Futures;
import dev.shaderlens.intellij.server.ShaderServer;
import dev.shaderlens.intellij.server.Snapshot;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A file that may hold shaders, as it is now, and the way to ask the server about it. */
record Source(Project project, VirtualFile file, Document document, Snapshot snapshot) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  static Optional<Source> of(PsiFile file) {
    return Optional.ofNullable(file.getOriginalFile().getViewProvider().getDocument())
        .flatMap(document -> of(file.getProject(), document));
  }

  /** A fragment that another plugin has injected into a string stands for the file around it. */
  static Optional<Source> of(Project project, Document shown) {
    Document document = shown instanceof DocumentWindow fragment ? fragment.getDelegate() : shown;
    return Optional.ofNullable(FileDocumentManager.getInstance().getFile(document))
        .filter(file -> ShaderFiles.mayHoldShader(file, document.getImmutableCharSequence()))
        .map(file ->
            new Source(project, file, document, ShaderService.of(project).follow(file, document)));
  }

  ShaderServer server() {
    return ShaderService.of(project).server;
  }

  TextDocumentIdentifier id() {
    return snapshot.id();
  }

  /** {@code offset} counts in {@code shown}, which is this file or a fragment of it. */
  Position position(PsiFile shown, int offset) {
    return snapshot.position(
        shown.getViewProvider().getDocument() instanceof DocumentWindow fragment
            ? fragment.injectedToHost(offset)
            : offset);
  }

  TextRange range(Range range) {
    return Locations.range(snapshot, range);
  }

  boolean isCurrent() {
    return snapshot.hasText(document.getImmutableCharSequence());
  }

  <T> CompletableFuture<T> ask(Function<TextDocumentService, CompletableFuture<T>> request) {
    return server().ask(snapshot, server -> request.apply(server.getTextDocumentService()));
  }

  <T> Optional<T> answer(Function<TextDocumentService, CompletableFuture<T>> request) {
    return await(ask(request));
  }

  /**
   * Waits in a way that gives way to typing, and never on the UI thread. A failure gives nothing:
   * {@link ShaderAnnotator} alone tells the user when the server cannot be used.
   */
  static <T> Optional<T> await(CompletableFuture<T> answer) {
    long start = System.nanoTime();
    try {
      while (!answer.isDone()
          && !SwingUtilities.isEventDispatchThread()
          && System.nanoTime() - start < PATIENCE.toNanos()) {
        ProgressManager.checkCanceled();
        LockSupport.parkNanos(1_000_000);
      }
      return answer.state() == Future.State.SUCCESS
          ? Optional.ofNullable(answer.resultNow())
          : Optional.empty();
    } finally {
      answer.cancel(false);
    }
  }

  /** Goes on with the answer on the UI thread, or shows why there is none. */
  <T> void whenAnswered(CompletableFuture<T> answer, Consumer<T> next) {
    Futures.then(
        answer,
        value -> onUiThread(() -> next.accept(value)),
        failure ->
            onUiThread(() ->
                complain(
                    failure instanceof CancellationException
                        ? Edits.TEXT_CHANGED
                        : String.valueOf(failure.getMessage()))));
  }

  void complain(String message) {
    ShaderService.of(project).complain(message);
  }

  /** Puts the caret at a place, in this file or another. */
  void reveal(String uri, Position position) {
    onUiThread(() ->
        Target.at(project, new Location(uri, new Range(position, position)))
            .ifPresent(target -> target.navigate(true)));
  }

  void onUiThread(Runnable work) {
    ShaderService.onUiThread(project, work);
  }
}
