package dev.shaderlens.workspace;

import dev.shaderlens.text.Span;

/** Finds words in text that has not been lexed. */
public final class Words {
  private Words() {}

  /** The word that touches an offset; empty if there is none. */
  public static Span at(String text, int offset) {
    int start = offset;
    int end = offset;
    while (start > 0 && isPart(text.codePointBefore(start))) {
      start = text.offsetByCodePoints(start, -1);
    }
    while (end < text.length() && isPart(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return new Span(start, end);
  }

  public static boolean isPart(int character) {
    return Character.isUnicodeIdentifierPart(character)
        && !Character.isIdentifierIgnorable(character);
  }
}
