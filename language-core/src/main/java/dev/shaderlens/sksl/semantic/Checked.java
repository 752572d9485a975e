package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Declaration;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Span;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A checked declaration, and all that it took from the declarations before it.
 *
 * @param seen what each top-level name that it looked up stood for
 * @param exports the names that it declares or changes
 * @param calls the first call of each function in code that can run
 * @param reusable false if its messages depend on more than {@code seen}
 */
record Checked(
    Parsed<TopLevel> parsed,
    Declaration declaration,
    Map<String, Optional<Global>> seen,
    Map<String, Global> exports,
    Map<Global.Signature, Span> calls,
    boolean reusable) {
  boolean holdsFor(Map<String, Global> globals) {
    return reusable
        && seen.entrySet().stream()
            .allMatch(entry ->
                Objects.equals(entry.getValue().orElse(null), globals.get(entry.getKey())));
  }
}
