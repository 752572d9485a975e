package dev.shaderlens.benchmarks;

import com.google.gson.JsonObject;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;

/** The least that an LSP4J server can be. */
public final class EmptyServer {
  private EmptyServer() {}

  @JsonRequest("initialize")
  CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    return CompletableFuture.completedFuture(new InitializeResult(new ServerCapabilities()));
  }

  @JsonNotification("initialized")
  void initialized(InitializedParams params) {}

  @JsonNotification("exit")
  void exit(JsonObject params) {
    System.exit(0);
  }

  public static void main(String[] arguments) throws Exception {
    Launcher.createLauncher(new EmptyServer(), LanguageClient.class, System.in, System.out)
        .startListening()
        .get();
  }
}
