package dev.shaderlens.model;

import dev.shaderlens.text.Span;

/** A use of a symbol's name. Calls that fail to resolve have one too. */
public record Reference(Span span, Symbol symbol) {}
