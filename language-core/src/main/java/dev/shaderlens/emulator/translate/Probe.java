package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvType;
import java.util.Optional;

/** Watches a translation, and may add to the program. The pixel inspector is made of these. */
public interface Probe {
  /** The largest variable that is shown whole when a part of it is assigned. */
  int MAX_SCALARS = 16;

  /** Watches nothing. */
  Probe NONE = new Probe() {};

  /** Where a value arises. The name is empty for a value that has none. */
  record Site(int line, int column, String name, SpirvType type) {}

  /** Called before the entry point, with the position of the pixel. */
  default void begin(Invocation invocation, Scalars position) {}

  /** Called where a statement or condition begins. */
  default void line(Invocation invocation, int line, int column) {}

  /** Called where a value is computed, assigned, passed or returned. */
  default void value(Invocation invocation, Site site, Scalars value) {}

  /** A colour to draw in place of the shader's first. */
  default Optional<Scalars> color(Invocation invocation) {
    return Optional.empty();
  }
}
