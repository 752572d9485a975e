package dev.shaderlens.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads capabilities and settings by dotted paths, any step of which an editor may leave out. */
record Json(JsonElement element) {
  static final Json NONE = new Json(JsonNull.INSTANCE);

  Json at(String path) {
    JsonElement found = element;
    for (String step : path.split("\\.", -1)) {
      found =
          found instanceof JsonObject object && object.has(step)
              ? object.get(step)
              : JsonNull.INSTANCE;
    }
    return new Json(found);
  }

  boolean exists() {
    return !element.isJsonNull();
  }

  boolean isOn(String path, boolean fallback) {
    return (at(path).element instanceof JsonPrimitive value && value.isBoolean())
        ? value.getAsBoolean()
        : fallback;
  }

  int number(String path, int fallback) {
    return at(path).element instanceof JsonPrimitive value && value.isNumber()
        ? value.getAsInt()
        : fallback;
  }

  Optional<String> text() {
    return element instanceof JsonPrimitive value
        ? Optional.of(value.getAsString())
        : Optional.empty();
  }

  Stream<Json> items() {
    return element instanceof JsonArray array
        ? array.asList().stream().map(Json::new)
        : Stream.empty();
  }

  List<String> texts(String path) {
    return at(path).items().flatMap(item -> item.text().stream()).toList();
  }
}
