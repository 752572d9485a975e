package dev.shaderlens.syntax;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Feeds a lexer code points at UTF-16 offsets. Unlike ANTLR's streams, it copies nothing. */
final class TextStream implements CharStream {
  private final String text;
  private int offset;

  TextStream(String text, int offset) {
    this.text = text;
    this.offset = offset;
  }

  @Override
  public void consume() {
    offset += Character.charCount(text.codePointAt(offset));
  }

  @Override
  public int LA(int distance) {
    int at = distance > 0 ? offset + distance - 1 : offset + distance;
    return at >= 0 && at < text.length() ? text.codePointAt(at) : EOF;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int index() {
    return offset;
  }

  @Override
  public void seek(int index) {
    offset = index;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
  }
}
