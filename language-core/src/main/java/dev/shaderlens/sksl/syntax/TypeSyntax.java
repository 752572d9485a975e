package dev.shaderlens.sksl.syntax;

import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as written, with the modifiers before it. */
public record TypeSyntax(Span span, Modifiers modifiers, Token name, List<Dimension> dimensions) {
  /** A pair of brackets, with or without a size. */
  public record Dimension(Span span, @Nullable Expression size) {}
}
