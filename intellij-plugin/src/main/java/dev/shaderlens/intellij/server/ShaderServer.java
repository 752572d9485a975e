package dev.shaderlens.intellij.server;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.jspecify.annotations.Nullable;

/**
 * A project's server: started by the first request, and again after a crash. No method waits. All
 * state belongs to one thread, which also does all the writing, so messages keep their order.
 */
public final class ShaderServer implements AutoCloseable {
  private static final int MOST_CRASHES = 5;
  private static final Duration CRASH_MEMORY = Duration.ofMinutes(3);

  private final Supplier<Installation> installation;
  private final @Nullable Path root;
  private final Runnable answersChanged;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("Shaderlens").daemon().factory());
  private final Documents documents = new Documents();
  private final Set<RemotePreview> previews = new HashSet<>();
  private final List<Instant> crashes = new ArrayList<>();
  private volatile @Nullable Connection connection;
  private @Nullable Unavailable obstacle;

  /** {@code answersChanged} runs when asking again about unchanged text may give something new. */
  public ShaderServer(
      Supplier<Installation> installation, @Nullable Path root, Runnable answersChanged) {
    this.installation = installation;
    this.root = root;
    this.answersChanged = answersChanged;
  }

  /** Asks about just this text. The answer is cancelled if the server already has a later one. */
  public <T extends @Nullable Object> CompletableFuture<T> ask(
      Snapshot snapshot, Function<Protocol, CompletableFuture<T>> request) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    boolean queued =
        later(() -> {
          try {
            Connection running = connected();
            if (answer.isDone() || !documents.update(snapshot)) {
              answer.cancel(false);
              return;
            }
            CompletableFuture<T> sent = running.watched(request.apply(running.server));
            Futures.then(sent, answer::complete, answer::completeExceptionally);
            Futures.then(answer, value -> {}, failure -> later(() -> cancel(sent)));
          } catch (RuntimeException failure) {
            answer.completeExceptionally(failure);
          }
        });
    if (!queued) {
      answer.cancel(false);
    }
    return answer;
  }

  private static void cancel(Future<?> request) {
    if (!request.isDone()) {
      request.cancel(false);
    }
  }

  public void changed(Snapshot snapshot) {
    later(() -> documents.update(snapshot));
  }

  public void closed(String uri) {
    later(() -> documents.close(uri));
  }

  public void changedOnDisk(List<FileEvent> events) {
    tell(server ->
        server
            .getWorkspaceService()
            .didChangeWatchedFiles(new DidChangeWatchedFilesParams(events)));
  }

  /**
   * Opens a preview, which lives through restarts. {@code events} is called on the server's thread.
   */
  public RemotePreview preview(
      Snapshot snapshot, int offset, @Nullable String entry, Consumer<JsonObject> events) {
    RemotePreview preview =
        new RemotePreview(
            this,
            new Protocol.OpenPreview(snapshot.uri(), snapshot.position(offset), entry),
            events);
    later(() -> {
      documents.update(snapshot);
      previews.add(preview);
      if (connection == null) {
        revive();
      } else {
        preview.open(connection);
      }
    });
    return preview;
  }

  void forget(RemotePreview preview) {
    previews.remove(preview);
  }

  /** What the semantic tokens of the running server stand for. */
  public Optional<SemanticTokensLegend> legend() {
    return Optional.ofNullable(connection)
        .map(running -> running.capabilities.getSemanticTokensProvider().getLegend());
  }

  public Optional<ProcessHandle> process() {
    return Optional.ofNullable(connection).map(running -> running.process.toHandle());
  }

  /** Starts afresh, whatever went wrong before. */
  public void restart() {
    later(() -> {
      disconnect();
      crashes.clear();
      obstacle = null;
      revive();
    });
  }

  @Override
  public void close() {
    later(this::disconnect);
    thread.shutdown();
  }

  /** Sends a notification, if there is a server to hear it. */
  void tell(Consumer<Protocol> notification) {
    later(() ->
        Optional.ofNullable(connection).ifPresent(running -> notification.accept(running.server)));
  }

  /** Gives false once the server is closed. */
  boolean later(Runnable work) {
    try {
      thread.execute(work);
      return true;
    } catch (RejectedExecutionException closed) {
      return false;
    }
  }

  private Connection connected() {
    if (connection != null) {
      return connection;
    }
    if (obstacle != null) {
      throw obstacle;
    }
    try {
      Connection started = new Connection(installation.get().command(), root, new Listener());
      connection = started;
      Futures.whenDone(started.process.onExit(), () -> later(() -> ended(started)));
      documents.attach(started.server.getTextDocumentService());
      previews.forEach(preview -> preview.open(started));
      return started;
    } catch (Unavailable failure) {
      obstacle = failure;
      throw failure;
    }
  }

  private void ended(Connection dead) {
    if (dead.equals(connection)) {
      connection = null;
      documents.detach();
      Instant now = Instant.now();
      crashes.removeIf(crash -> crash.plus(CRASH_MEMORY).isBefore(now));
      crashes.add(now);
      if (crashes.size() >= MOST_CRASHES) {
        obstacle =
            new Unavailable(
                "The Shaderlens server keeps stopping. Help | Show Log has its output, and Tools |"
                    + " Shaderlens | Restart Server tries again.");
      }
      revive();
    }
  }

  /** Starts the server if anything needs it. */
  private void revive() {
    try {
      if (!documents.isEmpty() && !thread.isShutdown()) {
        connected();
      }
    } catch (Unavailable failure) {
      previews.forEach(preview -> preview.fail(failure));
    }
    answersChanged.run();
  }

  private void disconnect() {
    Optional.ofNullable(connection).ifPresent(Connection::stop);
    connection = null;
    documents.detach();
  }

  private final class Listener implements Connection.Client {
    @Override
    public void previewEvent(Protocol.PreviewMessage params) {
      later(() -> previews.forEach(preview -> preview.offer(params)));
    }

    @Override
    public CompletableFuture<@Nullable Void> refreshDiagnostics() {
      answersChanged.run();
      return CompletableFuture.completedFuture(null);
    }
  }
}
