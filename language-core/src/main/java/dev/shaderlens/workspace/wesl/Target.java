package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a path leads to. */
sealed interface Target {
  /** A declaration, under whatever conditions. */
  record Declared(WeslModule module, String name) implements Target {}

  /** A module, or a folder of modules. */
  record Namespace(@Nullable WeslModule module) implements Target {}

  /** A value that the host supplies. */
  record Constant(String name) implements Target {}

  /** Nothing, because of the segment that has {@code following} more after it. */
  record Missing(int following, Function<Span, Finding> finding) implements Target {}
}
