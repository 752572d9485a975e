package dev.shaderlens.live;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.shaderlens.host.InputException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Requests and events in JSON. */
final class Messages {
  private static final Gson GSON = new Gson();
  private static final Map<String, Class<? extends Request>> REQUESTS =
      Stream.of(Request.class.getPermittedSubclasses())
          .collect(
              Collectors.toUnmodifiableMap(
                  Messages::nameOf, kind -> kind.asSubclass(Request.class)));

  private Messages() {}

  /** Throws an {@link InputException} if this is no request. */
  static Request read(JsonElement json) {
    Class<? extends Request> kind =
        json instanceof JsonObject object && object.get("type") instanceof JsonPrimitive type
            ? REQUESTS.get(type.getAsString())
            : null;
    if (kind == null) {
      throw new InputException("The preview knows no such request.");
    }
    try {
      return GSON.fromJson(json, kind);
    } catch (RuntimeException _) {
      // Gson wraps what a record's constructor throws in no class of its own.
      throw new InputException(
          "The request `" + nameOf(kind) + "` lacks something, or has the wrong form.");
    }
  }

  static JsonObject write(Event event) {
    JsonObject json = GSON.toJsonTree(event).getAsJsonObject();
    json.addProperty("type", nameOf(event.getClass()));
    return json;
  }

  private static String nameOf(Class<?> kind) {
    String name = kind.getSimpleName();
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }
}
