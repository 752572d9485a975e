package dev.shaderlens.intellij.server;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One preview in the server. Its state belongs to the thread of {@link ShaderServer}. */
public final class RemotePreview implements AutoCloseable {
  private final ShaderServer owner;
  private final Protocol.OpenPreview subject;
  private final Consumer<JsonObject> events;

  /** The last request of each kind, from which a new server learns what the user had chosen. */
  private final Map<String, JsonObject> choices = new LinkedHashMap<>();

  private @Nullable String id;

  RemotePreview(ShaderServer owner, Protocol.OpenPreview subject, Consumer<JsonObject> events) {
    this.owner = owner;
    this.subject = subject;
    this.events = events;
  }

  public void send(JsonObject request) {
    owner.later(() -> {
      String type = request.get("type").getAsString();
      String kind =
          type.equals("turn") || type.equals("texture") ? type + request.get("name") : type;
      if (!type.equals("save") && !type.equals("hello")) {
        choices.remove(kind);
        choices.put(kind, request);
      }
      tell(request);
    });
  }

  /**
   * Waits for the id, so that the events that come before it stay in the queue until it is known.
   */
  void open(Connection connection) {
    try {
      id = connection.watched(connection.server.openPreview(subject)).join().id();
      choices.values().forEach(this::tell);
    } catch (CompletionException refusal) {
      fail(Objects.requireNonNullElse(refusal.getCause(), refusal));
    }
  }

  void offer(Protocol.PreviewMessage event) {
    if (event.id().equals(id)) {
      events.accept(event.message());
    }
  }

  void fail(Throwable why) {
    id = null;
    JsonObject problem = new JsonObject();
    problem.addProperty("type", "problem");
    problem.addProperty("message", why.getMessage());
    events.accept(problem);
  }

  private void tell(JsonObject request) {
    withId((server, known) -> server.tellPreview(new Protocol.PreviewMessage(known, request)));
  }

  private void withId(BiConsumer<Protocol, String> notification) {
    Optional.ofNullable(id)
        .ifPresent(known -> owner.tell(server -> notification.accept(server, known)));
  }

  @Override
  public void close() {
    owner.later(() -> {
      withId((server, known) -> server.closePreview(new Protocol.PreviewHandle(known)));
      owner.forget(this);
    });
  }
}
