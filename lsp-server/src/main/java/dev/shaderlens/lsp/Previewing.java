package dev.shaderlens.lsp;

import dev.shaderlens.live.Browser;
import dev.shaderlens.live.Preview;
import dev.shaderlens.live.Previews;
import dev.shaderlens.live.Subject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/**
 * Carries the messages of live previews, and opens one in a browser for editors that have no panel.
 */
final class Previewing implements AutoCloseable {
  /** {@code position} picks among the shaders in a file of host code. */
  record Open(String uri, @Nullable Position position, @Nullable String entry) {}

  record Handle(String id) {}

  private final Session session;
  private volatile @Nullable Previews previews;

  Previewing(Session session) {
    this.session = session;
  }

  @JsonRequest("shaderlens/preview/open")
  CompletableFuture<Handle> open(Open params) {
    return session.answer(() ->
        new Handle(
            started()
                .open(
                    subject(params),
                    (id, event) ->
                        session.client().previewEvent(new Client.PreviewMessage(id, event)))));
  }

  /** Goes through the session's thread, so that it follows the edits that were sent before it. */
  @JsonNotification("shaderlens/preview/request")
  void request(Client.PreviewMessage params) {
    session.later(() -> find(params.id()).ifPresent(preview -> preview.tell(params.message())));
  }

  @JsonNotification("shaderlens/preview/close")
  void closePreview(Handle params) {
    session.later(() -> find(params.id).ifPresent(Preview::close));
  }

  /** Gives the link. */
  String showInBrowser(Open params) {
    String link = started().link(subject(params));
    if (session.can("window.showDocument.support")) {
      ShowDocumentParams show = new ShowDocumentParams(link);
      show.setExternal(true);
      Session.unawaited(session.client().showDocument(show));
    } else {
      session
          .client()
          .showMessage(
              new MessageParams(
                  MessageType.Info,
                  (Browser.open(link) ? "The preview is at " : "Open the preview in a browser: ")
                      + link));
    }
    return link;
  }

  void refresh() {
    Optional.ofNullable(previews).ifPresent(Previews::refresh);
  }

  private Optional<Preview> find(String id) {
    return Optional.ofNullable(previews).flatMap(all -> all.find(id));
  }

  private Subject subject(Open params) {
    List<View> views = session.views(params.uri);
    if (views.isEmpty()) {
      throw Session.refusal(ResponseErrorCode.RequestFailed, "There is no shader in this file.");
    }
    Position position = params.position;
    Integer index =
        IntStream.range(0, views.size())
            .filter(i -> position != null && views.get(i).offset(position).isPresent())
            .boxed()
            .findFirst()
            .orElse(null);
    return new Subject(session.uris.parse(params.uri), index, params.entry);
  }

  /** A session that never previews opens no port. */
  private Previews started() {
    Previews started = previews;
    if (started == null) {
      try {
        started = new Previews(session.workspace, session::later);
        previews = started;
      } catch (IOException failure) {
        throw Session.refusal(
            ResponseErrorCode.RequestFailed,
            "The preview cannot listen on the loopback address: " + failure.getMessage());
      }
    }
    return started;
  }

  @Override
  public void close() {
    Optional.ofNullable(previews).ifPresent(Previews::close);
  }
}
