package dev.shaderlens.preview;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The buffers and textures of the last frame. Making one can take longer than drawing, so the
 * frames and the versions of a shader share them.
 */
public final class ResourceCache {
  private Map<Object, Object> last = Map.of();

  /** One frame's use of the cache. */
  static final class Frame {
    private final Map<Object, Object> before;
    private final Map<Object, Object> used = new HashMap<>();

    private Frame(Map<Object, Object> before) {
      this.before = before;
    }

    /** {@code key} holds all that the resource is made from. */
    <T> T get(Object key, Class<T> kind, Supplier<T> make) {
      return kind.cast(
          used.computeIfAbsent(key, _ -> Objects.requireNonNullElseGet(before.get(key), make)));
    }
  }

  /** Forgets whatever the work does not ask for. */
  synchronized <T> T frame(Function<Frame, T> work) {
    Frame frame = new Frame(last);
    T result = work.apply(frame);
    last = frame.used;
    return result;
  }
}
