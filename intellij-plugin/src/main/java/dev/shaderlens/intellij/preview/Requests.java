package dev.shaderlens.intellij.preview;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.function.Consumer;

/** Writes the protocol's requests. */
record Requests(Consumer<JsonObject> server) {
  private static final Gson GSON = new Gson();

  void send(String type) {
    send(type, Map.of());
  }

  void send(String type, Map<String, ?> members) {
    JsonObject request = GSON.toJsonTree(members).getAsJsonObject();
    request.addProperty("type", type);
    server.accept(request);
  }
}
