package dev.shaderlens.lsp;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** What an editor's columns count. */
enum Encoding {
  UTF_16,
  UTF_8,
  UTF_32;

  /** Our own offsets count UTF-16 units, so that is the first choice. */
  static Encoding among(List<String> offered) {
    return Arrays.stream(values())
        .filter(encoding -> offered.contains(encoding.toString()))
        .findFirst()
        .orElse(UTF_16);
  }

  Position position(Lines lines, int offset) {
    Lines.Position at = lines.position(offset);
    return new Position(at.line(), length(lines.text(), new Span(offset - at.column(), offset)));
  }

  Range range(Lines lines, Span span) {
    return new Range(position(lines, span.start()), position(lines, span.end()));
  }

  int offset(Lines lines, Position position) {
    if (this == UTF_16) {
      return lines.offset(position.getLine(), position.getCharacter());
    }
    int offset = lines.offset(position.getLine(), 0);
    int end = lines.offset(position.getLine(), Integer.MAX_VALUE);
    for (int column = 0; column < position.getCharacter() && offset < end; ) {
      int codePoint = lines.text().codePointAt(offset);
      column += units(codePoint);
      offset += Character.charCount(codePoint);
    }
    return offset;
  }

  Span span(Lines lines, Range range) {
    int start = offset(lines, range.getStart());
    return new Span(start, Math.max(start, offset(lines, range.getEnd())));
  }

  private int length(String text, Span span) {
    return this == UTF_16 ? span.length() : span.in(text).codePoints().map(this::units).sum();
  }

  private int units(int codePoint) {
    return this == UTF_32
        ? 1
        : Character.toString(codePoint).getBytes(StandardCharsets.UTF_8).length;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
