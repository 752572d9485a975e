package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.text.Span;

/** A name as written. Its text is empty where one is missing. */
public record Name(String text, Span span) {}
