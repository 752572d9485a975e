package dev.shaderlens.workspace;

import dev.shaderlens.text.Lines;
import java.net.URI;

/** One version of a file's text. */
public record SourceFile(URI uri, Lines lines) {}
