package dev.shaderlens.emulator.lanes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of statements being built: the prologue, the main body, a guard's or a loop's. */
final class Region {
  final Builder builder;
  final @Nullable Region parent;
  final int depth;
  final boolean repeats;
  final List<Statement> statements = new ArrayList<>();

  /** The lanes that run these statements. */
  @Nullable Value mask;

  boolean open = true;

  Region(Builder builder, @Nullable Region parent, boolean repeats) {
    this.builder = builder;
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.repeats = repeats;
  }

  /** This region, or once it is closed the innermost open one around it. */
  Region innermostOpen() {
    Region region = this;
    while (!region.open && region.parent != null) {
      region = region.parent;
    }
    return region;
  }
}
