package dev.shaderlens.workspace;

import dev.shaderlens.text.Span;

/** A stretch of a file. */
public record Origin(SourceFile file, Span span) {}
