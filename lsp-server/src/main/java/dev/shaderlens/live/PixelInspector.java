package dev.shaderlens.live;

import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.preview.live.Inspection;
import dev.shaderlens.preview.live.LiveScene;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pixel that a client is looking into, and what it has been told of it. */
final class PixelInspector {
  private final Consumer<Event> client;
  private Request.@Nullable Pixel pixel;
  private List<Integer> color = List.of();
  private @Nullable Function<Inspection.@Nullable Choice, Inspection> history;
  private Inspection.@Nullable Choice pass;

  PixelInspector(Consumer<Event> client) {
    this.client = client;
  }

  boolean hasPixel() {
    return pixel != null;
  }

  /** Nothing is told of it until it is traced. */
  void choose(Request.Pixel wanted, Picture picture) {
    pixel =
        new Request.Pixel(
            Math.clamp(wanted.x(), 0, picture.width() - 1),
            Math.clamp(wanted.y(), 0, picture.height() - 1));
  }

  void choose(Inspection.@Nullable Choice wanted) {
    pass = wanted;
    tell();
  }

  /** {@code picture} must hold the full frame of that time. */
  void trace(LiveScene live, double time, Picture picture, Control control) {
    Request.Pixel at = pixel;
    if (at != null && live.isInspectable()) {
      history = live.inspect(time, picture, at.x(), at.y(), control);
      color = IntStream.range(0, 4).mapToObj(i -> picture.channel(at.x(), at.y(), i)).toList();
      tell();
    } else {
      stop();
    }
  }

  /** Takes back the values, but keeps the pixel for when the shader works again. */
  void withdraw() {
    if (history != null) {
      history = null;
      client.accept(Event.Inspected.NOTHING);
    }
  }

  void stop() {
    if (pixel != null) {
      pixel = null;
      pass = null;
      history = null;
      client.accept(Event.Inspected.NOTHING);
    }
  }

  private void tell() {
    if (history != null) {
      client.accept(new Event.Inspected(pixel, color, history.apply(pass), pass));
    }
  }
}
