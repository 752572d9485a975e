package dev.shaderlens.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** What the server asks of the editor. */
public interface Client {
  /** A request to a live preview, or an event from it. */
  record PreviewMessage(String id, JsonObject message) {}

  @JsonNotification("shaderlens/preview/event")
  void previewEvent(PreviewMessage params);

  @JsonNotification("textDocument/publishDiagnostics")
  void publishDiagnostics(PublishDiagnosticsParams params);

  @JsonNotification("window/showMessage")
  void showMessage(MessageParams params);

  @JsonRequest("window/showDocument")
  CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params);

  @JsonRequest("client/registerCapability")
  CompletableFuture<Void> registerCapability(RegistrationParams params);

  @JsonRequest("workspace/configuration")
  CompletableFuture<List<JsonElement>> configuration(ConfigurationParams params);

  @JsonRequest("workspace/diagnostic/refresh")
  CompletableFuture<Void> refreshDiagnostics();

  @JsonRequest("workspace/inlayHint/refresh")
  CompletableFuture<Void> refreshInlayHints();
}
