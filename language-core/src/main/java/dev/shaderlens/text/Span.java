package dev.shaderlens.text;

/** A range of text, without its end. Inside a declaration, offsets are relative to its start. */
public record Span(int start, int end) implements Place {
  public static Span at(int offset) {
    return new Span(offset, offset);
  }

  public int length() {
    return end - start;
  }

  public Span shifted(int distance) {
    return new Span(start + distance, end + distance);
  }

  /** From this span's start to the end of {@code last}. */
  public Span to(Span last) {
    return new Span(start, Math.max(end, last.end));
  }

  /** Whether a cursor at {@code offset} is in the span or at either end of it. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  public String in(String text) {
    return text.substring(start, end);
  }

  /** Whether two spans share a character or an end. */
  public boolean meets(Span other) {
    return start <= other.end && other.start <= end;
  }
}
