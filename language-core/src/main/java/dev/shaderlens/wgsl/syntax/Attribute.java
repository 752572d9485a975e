package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.text.Span;
import java.util.List;

/** An attribute, in its modern form even if it was written in an older one. */
public record Attribute(Span span, Name name, List<Expression> arguments, boolean hasParentheses) {}
