package dev.shaderlens.model;

import dev.shaderlens.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Where a symbol is declared.
 *
 * @param name the declared name
 * @param whole all of the declaring text, attributes included
 * @param scope where a local symbol can be named; absent for the others
 * @param typeIsWritten false if the type is inferred
 */
public record Definition(
    Symbol symbol, Span name, Span whole, @Nullable Span scope, boolean typeIsWritten) {
  public boolean isGlobal() {
    return scope == null && !(symbol instanceof Symbol.Member);
  }
}
