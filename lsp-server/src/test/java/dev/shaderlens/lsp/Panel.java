package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A client of one live preview, for tests. Like a real one, it gets the pixels of every frame. */
public final class Panel {
  /** A frame's event, and its pixels. */
  public record Frame(JsonObject event, byte[] pixels) {
    public int step() {
      return event.get("step").getAsInt();
    }

    public List<Integer> color(int x, int y) {
      int at = 4 * (y / step() * Math.ceilDiv(event.get("width").getAsInt(), step()) + x / step());
      return IntStream.range(at, at + 4).mapToObj(i -> Byte.toUnsignedInt(pixels[i])).toList();
    }
  }

  private final Editor editor;
  private final String id;
  private byte[] pixels = {};

  public Panel(Editor editor, String uri) {
    this.editor = editor;
    this.id =
        editor
            .ask("shaderlens/preview/open", "{uri: " + Editor.quoted(uri) + "}")
            .getAsJsonObject()
            .get("id")
            .getAsString();
  }

  public void tell(String request) {
    editor.tell("shaderlens/preview/request", "{id: '" + id + "', message: " + request + "}");
  }

  /** The next event of a type. Those before it are dropped. */
  public JsonObject next(String type) {
    while (true) {
      JsonObject event =
          editor
              .next("shaderlens/preview/event", params -> params.get("id").getAsString().equals(id))
              .getAsJsonObject("message");
      String found = event.get("type").getAsString();
      if (found.equals("frame")) {
        try (InputStream in = URI.create(event.get("pixels").getAsString()).toURL().openStream()) {
          int step = event.get("step").getAsInt();
          int size =
              4
                  * Math.ceilDiv(event.get("width").getAsInt(), step)
                  * Math.ceilDiv(event.get("height").getAsInt(), step);
          pixels = new byte[size];
          assertEquals(size, in.readNBytes(pixels, 0, size));
          assertEquals(-1, in.read());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      if (found.equals(type)) {
        return event;
      }
    }
  }

  public Frame frame() {
    return new Frame(next("frame"), pixels);
  }

  /** The next frame in full detail that a test accepts. */
  public Frame frame(Predicate<Frame> wanted) {
    return Stream.generate(this::frame)
        .filter(frame -> frame.step() == 1)
        .filter(wanted)
        .findFirst()
        .orElseThrow();
  }

  public void close() {
    editor.tell("shaderlens/preview/close", "{id: '" + id + "'}");
  }
}
