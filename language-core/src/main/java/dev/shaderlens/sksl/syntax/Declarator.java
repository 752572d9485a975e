package dev.shaderlens.sksl.syntax;

import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the names that a declaration gives its type to. */
public record Declarator(
    Span span,
    Token name,
    List<TypeSyntax.Dimension> dimensions,
    @Nullable Expression initializer) {}
