package dev.shaderlens.intellij.server;

import com.google.gson.JsonObject;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** LSP, with the additions that docs/editors.md and docs/preview.md describe. */
public interface Protocol extends LanguageServer {
  record Listing(String uri, String target) {}

  record OpenPreview(String uri, Position position, @Nullable String entry) {}

  record PreviewHandle(String id) {}

  record PreviewMessage(String id, JsonObject message) {}

  @JsonRequest("shaderlens/listing")
  CompletableFuture<String> listing(Listing params);

  @JsonRequest("shaderlens/preview/open")
  CompletableFuture<PreviewHandle> openPreview(OpenPreview params);

  @JsonNotification("shaderlens/preview/request")
  void tellPreview(PreviewMessage params);

  @JsonNotification("shaderlens/preview/close")
  void closePreview(PreviewHandle params);
}
