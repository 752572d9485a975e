package dev.shaderlens.model;

import dev.shaderlens.text.Span;

/** A declaration at its offset in a file. */
public record Placed(int start, Declaration declaration) {
  /** The place in the file of a span of the declaration. */
  public Span absolute(Span relative) {
    return relative.shifted(start);
  }

  public Span span() {
    return new Span(start, start + declaration.text().length());
  }
}
