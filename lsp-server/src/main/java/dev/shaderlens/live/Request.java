package dev.shaderlens.live;

import dev.shaderlens.preview.live.Excerpt;
import dev.shaderlens.preview.live.Inspection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a client asks of a preview. In JSON, {@code type} has the record's name, starting in lower
 * case.
 */
sealed interface Request {
  /** Asks for everything again. */
  record Hello() implements Request {}

  record Play(boolean playing) implements Request {}

  record Seek(double time) implements Request {}

  record Resize(int width, int height) implements Request {}

  record Mouse(List<Double> values) implements Request {
    public Mouse {
      values = List.copyOf(values);
    }
  }

  record Entry(@Nullable String name) implements Request {}

  record Mesh(@Nullable String name) implements Request {}

  /** Without values, the control goes back to its start. */
  record Turn(String name, @Nullable List<Double> values) implements Request {
    public Turn {
      Objects.requireNonNull(name);
      values = values == null || values.isEmpty() ? null : List.copyOf(values);
    }
  }

  /** {@code image} is a file in base64. */
  record Texture(String name, @Nullable String image) implements Request {
    public Texture {
      Objects.requireNonNull(name);
    }
  }

  record Inspect(@Nullable Pixel pixel) implements Request {}

  record Pixel(int x, int y) {}

  record Iterate(Inspection.@Nullable Choice choice) implements Request {}

  record Watch(@Nullable Selection selection) implements Request {}

  record Selection(String uri, Excerpt.Point start, Excerpt.Point end) {
    public Selection {
      Stream.of(uri, start, end).forEach(Objects::requireNonNull);
    }
  }

  record FindNonFinite(boolean on) implements Request {}

  record Save() implements Request {}
}
