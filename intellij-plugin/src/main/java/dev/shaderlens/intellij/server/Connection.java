package dev.shaderlens.intellij.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** One run of the server's process. */
final class Connection {
  /** What the server sends unasked. */
  interface Client {
    @JsonNotification("shaderlens/preview/event")
    void previewEvent(Protocol.PreviewMessage params);

    @JsonRequest("workspace/diagnostic/refresh")
    CompletableFuture<@Nullable Void> refreshDiagnostics();
  }

  private static final System.Logger LOG = System.getLogger("dev.shaderlens");
  private static final String CAPABILITIES =
      """
      {"workspace": {"diagnostics": {"refreshSupport": true}},
       "textDocument": {
         "diagnostic": {"relatedInformation": true, "tagSupport": {"valueSet": [1, 2]}},
         "publishDiagnostics": {"relatedInformation": true, "tagSupport": {"valueSet": [1, 2]}},
         "hover": {"contentFormat": ["markdown"]},
         "completion": {"completionItem": {"snippetSupport": true}},
         "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}},
         "rename": {"prepareSupport": true}}}
      """;

  final Process process;
  final Protocol server;
  final ServerCapabilities capabilities;

  /** For each request that is open, what makes it fail. */
  private final Set<Runnable> unanswered = ConcurrentHashMap.newKeySet();

  /** Returns once the server is ready. */
  Connection(List<String> command, @Nullable Path root, Client client) {
    process = start(command);
    ExecutorService readers =
        Executors.newCachedThreadPool(
            Thread.ofPlatform().name("Shaderlens reader").daemon().factory());
    Launcher<Protocol> launcher =
        new Launcher.Builder<Protocol>()
            .setLocalService(client)
            .setRemoteInterface(Protocol.class)
            .setInput(process.getInputStream())
            .setOutput(process.getOutputStream())
            .setExecutorService(readers)
            .create();
    Future<?> listening = launcher.startListening();
    readers.execute(this::logErrorOutput);
    Futures.whenDone(
        process.onExit(),
        () -> {
          listening.cancel(true);
          readers.shutdown();
          unanswered.forEach(Runnable::run);
        });
    server = launcher.getRemoteProxy();
    try {
      capabilities =
          watched(server.initialize(greeting(root)))
              .orTimeout(1, TimeUnit.MINUTES)
              .join()
              .getCapabilities();
      server.initialized(new InitializedParams());
    } catch (RuntimeException failure) {
      process.destroyForcibly();
      throw new Unavailable(
          "The Shaderlens server did not start on "
              + command.getFirst()
              + ". Help | Show Log has its output.");
    }
  }

  private static Process start(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    // Java decodes file names by the locale, and without one it can open only ASCII names.
    builder.environment().putIfAbsent("LANG", "C.UTF-8");
    try {
      return builder.start();
    } catch (IOException failure) {
      throw new Unavailable("The Shaderlens server did not start: " + failure.getMessage());
    }
  }

  private void logErrorOutput() {
    try {
      process
          .errorReader(StandardCharsets.UTF_8)
          .lines()
          .forEach(line -> LOG.log(System.Logger.Level.INFO, line));
    } catch (UncheckedIOException closed) {
      // Ending the process closes its streams.
    }
  }

  private static InitializeParams greeting(@Nullable Path root) {
    InitializeParams params = new InitializeParams();
    params.setProcessId((int) ProcessHandle.current().pid());
    params.setCapabilities(
        new MessageJsonHandler(Map.of())
            .getGson()
            .fromJson(CAPABILITIES, ClientCapabilities.class));
    params.setWorkspaceFolders(
        Stream.ofNullable(root)
            .map(folder -> new WorkspaceFolder(folder.toUri().toString(), "project"))
            .toList());
    return params;
  }

  /** Makes a request fail if the process ends first; LSP4J would wait for ever. */
  <T extends @Nullable Object> CompletableFuture<T> watched(CompletableFuture<T> request) {
    Runnable abandon =
        () ->
            request.completeExceptionally(
                new IOException("The Shaderlens server stopped before it answered."));
    unanswered.add(abandon);
    Futures.whenDone(request, () -> unanswered.remove(abandon));
    if (!process.isAlive()) {
      abandon.run();
    }
    return request;
  }

  /** Asks the server to end, and makes sure of it a little later. */
  void stop() {
    CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS).execute(process::destroyForcibly);
    Futures.whenDone(server.shutdown(), server::exit);
  }
}
