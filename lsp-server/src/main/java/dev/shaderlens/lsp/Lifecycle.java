package dev.shaderlens.lsp;

import com.google.gson.JsonObject;
import dev.shaderlens.workspace.Languages;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The start and end of a session, and the editor's settings and folders. */
final class Lifecycle {
  private static final String SECTION = "shaderlens";

  final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();

  private final Session session;
  private final Documents documents;

  Lifecycle(Session session, Documents documents) {
    this.session = session;
    this.documents = documents;
  }

  @JsonRequest("initialize")
  CompletableFuture<InitializeResult> initialize(JsonObject params) {
    if (session.state != Session.State.NEW) {
      throw Session.refusal(ResponseErrorCode.InvalidRequest, "The server is already initialized.");
    }
    Json request = new Json(params);
    session.capabilities = request.at("capabilities");
    session.settings = request.at("initializationOptions");
    session.encoding = Encoding.among(session.capabilities.texts("general.positionEncodings"));
    Stream.concat(
            request.at("workspaceFolders").items().map(folder -> folder.at("uri")),
            Stream.of(request.at("rootUri")))
        .forEach(uri -> uri.text().map(session.uris::parse).ifPresent(session.folders::add));
    // An editor in another container has an id that means nothing here; its streams still close.
    int parent = request.number("processId", 0);
    ProcessHandle.of(parent)
        .filter(_ -> parent > 0)
        .ifPresent(editor -> Session.unawaited(editor.onExit().thenRun(this::exit)));
    session.state = Session.State.RUNNING;
    String version = Lifecycle.class.getPackage().getImplementationVersion();
    return CompletableFuture.completedFuture(
        new InitializeResult(Capabilities.of(session), new ServerInfo("Shaderlens", version)));
  }

  @JsonNotification("initialized")
  void initialized(InitializedParams params) {
    if (session.can("workspace.didChangeWatchedFiles.dynamicRegistration")) {
      String shaders =
          Languages.ALL.stream()
              .flatMap(l -> l.extensions().stream())
              .collect(Collectors.joining(",", "**/*.{", ",json,toml}"));
      var watchers =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft(shaders))));
      Session.unawaited(
          session
              .client()
              .registerCapability(
                  new RegistrationParams(
                      List.of(
                          new Registration(
                              "files", "workspace/didChangeWatchedFiles", watchers)))));
    }
    askForSettings();
  }

  @JsonNotification("workspace/didChangeConfiguration")
  void didChangeConfiguration(JsonObject params) {
    adopt(new Json(params).at("settings." + SECTION));
    askForSettings();
  }

  private void askForSettings() {
    if (session.can("workspace.configuration")) {
      ConfigurationItem item = new ConfigurationItem();
      item.setSection(SECTION);
      Session.unawaited(
          session
              .client()
              .configuration(new ConfigurationParams(List.of(item)))
              .thenAccept(answers ->
                  answers.stream().filter(Objects::nonNull).map(Json::new).forEach(this::adopt)));
    }
  }

  private void adopt(Json settings) {
    session.later(() -> {
      if (settings.exists() && !settings.equals(session.settings)) {
        session.settings = settings;
        documents.refreshAll();
        if (session.can("workspace.inlayHint.refreshSupport")) {
          Session.unawaited(session.client().refreshInlayHints());
        }
      }
    });
  }

  @JsonNotification("workspace/didChangeWorkspaceFolders")
  void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    session.later(() -> {
      params
          .getEvent()
          .getRemoved()
          .forEach(folder -> session.folders.remove(session.uris.parse(folder.getUri())));
      params
          .getEvent()
          .getAdded()
          .forEach(folder -> session.folders.add(session.uris.parse(folder.getUri())));
    });
  }

  @JsonRequest("shutdown")
  CompletableFuture<@Nullable Object> shutdown() {
    CompletableFuture<@Nullable Object> drained = session.<@Nullable Object>answer(() -> null);
    session.state = Session.State.SHUT_DOWN;
    return drained;
  }

  @JsonNotification("exit")
  void exit() {
    if (exitStatus.isDone()) {
      return;
    }
    int status = session.state == Session.State.SHUT_DOWN ? 0 : 1;
    // Answers that are already owed go out first, unless one is stuck.
    session.later(() -> exitStatus.complete(status));
    Session.unawaited(exitStatus.completeOnTimeout(status, 2, TimeUnit.SECONDS));
  }

  /** Exits once the editor's stream has ended. */
  void exitAfter(Future<?> listening) {
    try {
      listening.get();
    } catch (ExecutionException | InterruptedException failure) {
      Session.LOG.log(System.Logger.Level.ERROR, "Reading from the editor failed", failure);
    }
    exit();
  }
}
