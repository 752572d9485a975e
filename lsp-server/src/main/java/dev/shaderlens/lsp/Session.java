package dev.shaderlens.lsp;

import dev.shaderlens.ide.RichText;
import dev.shaderlens.workspace.Workspace;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * The state of one editor's session. All work on it runs on one thread in the order of the
 * messages, so a request sees just the text that the editor had when it asked.
 */
final class Session implements AutoCloseable {
  enum State {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  static final System.Logger LOG = System.getLogger("shaderlens");
  private static final long STACK_BYTES = 16 << 20;

  final Workspace workspace = new Workspace();
  final Uris uris = new Uris();
  final Set<URI> folders = new LinkedHashSet<>();
  Json capabilities = Json.NONE;
  Json settings = Json.NONE;
  Encoding encoding = Encoding.UTF_16;
  volatile State state = State.NEW;

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("analysis").daemon().stackSize(STACK_BYTES).factory());
  private @Nullable Client client;

  void connect(Client editor) {
    client = editor;
  }

  Client client() {
    return Objects.requireNonNull(client);
  }

  boolean can(String capability) {
    return capabilities.isOn(capability, false);
  }

  /** Does work that has no answer. A failure is logged, and the session goes on. */
  void later(Runnable work) {
    thread.execute(() -> {
      try {
        work.run();
      } catch (RuntimeException | StackOverflowError failure) {
        LOG.log(System.Logger.Level.ERROR, "A notification failed", failure);
      }
    });
  }

  /** Answers a request, unless it is cancelled while it waits for its turn. */
  <T extends @Nullable Object> CompletableFuture<T> answer(Supplier<T> work) {
    return switch (state) {
      case NEW ->
          CompletableFuture.failedFuture(
              refusal(ResponseErrorCode.ServerNotInitialized, "The server is not initialized."));
      case SHUT_DOWN ->
          CompletableFuture.failedFuture(
              refusal(ResponseErrorCode.InvalidRequest, "The server has shut down."));
      case RUNNING -> CompletableFuture.supplyAsync(work, thread);
    };
  }

  /** Answers from the program at a position, given its offset there; with null if there is none. */
  <T> CompletableFuture<@Nullable T> at(
      TextDocumentIdentifier document,
      Position position,
      BiFunction<View, Integer, Optional<T>> work) {
    return first(
        document,
        whole -> {
          View view = whole.covering(position);
          OptionalInt offset = view.program().offsetOfName(view.offsetInFile(position));
          return offset.isPresent() ? work.apply(view, offset.getAsInt()) : Optional.empty();
        });
  }

  /** Answers from the first program of a document that has an answer; with null if none has. */
  <T> CompletableFuture<@Nullable T> first(
      TextDocumentIdentifier document, Function<View, Optional<T>> work) {
    return this.<@Nullable T>answer(() ->
        views(document.getUri()).stream()
            .flatMap(view -> work.apply(view).stream())
            .findFirst()
            .orElse(null));
  }

  /** Answers with what every program of a document gives. */
  <T> CompletableFuture<List<T>> each(
      TextDocumentIdentifier document, Function<View, Stream<T>> work) {
    return answer(() -> views(document.getUri()).stream().flatMap(work).distinct().toList());
  }

  /** Answers from many files, and stops between two of them if the request is cancelled. */
  <S, T> CompletableFuture<List<T>> stepwise(
      Supplier<List<S>> steps, Function<S, Stream<T>> work, int most) {
    CompletableFuture<List<T>> result = new CompletableFuture<>();
    unawaited(
        answer(() ->
                steps.get().stream()
                    .takeWhile(_ -> !result.isCancelled())
                    .flatMap(work)
                    .limit(most)
                    .toList())
            .handle((all, failure) ->
                failure == null ? result.complete(all) : result.completeExceptionally(failure)));
    return result;
  }

  /** Lets something go on whose outcome matters to nobody, unless it fails. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void unawaited(CompletableFuture<?> pending) {
    pending.whenComplete((_, failure) -> {
      if (failure != null) {
        LOG.log(System.Logger.Level.WARNING, failure.toString());
      }
    });
  }

  List<View> views(String uri) {
    return views(uris.parse(uri));
  }

  List<View> views(URI uri) {
    return workspace.programs(uri).stream().map(program -> new View(this, program)).toList();
  }

  /**
   * Text in the richest form that a feature of the editor, given by its list of formats, can show.
   */
  MarkupContent markup(String formats, RichText text) {
    return capabilities.texts(formats).contains(MarkupKind.MARKDOWN)
        ? new MarkupContent(MarkupKind.MARKDOWN, text.markdown())
        : new MarkupContent(MarkupKind.PLAINTEXT, text.plain());
  }

  static ResponseErrorException refusal(ResponseErrorCode code, @Nullable String message) {
    return new ResponseErrorException(new ResponseError(code, String.valueOf(message), null));
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
