package dev.shaderlens.text;

import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Converts between offsets and positions. Lines end at LF, CRLF or CR, as they do in editors. */
public final class Lines {
  /** A line and a column, both from 0. */
  public record Position(int line, int column) {}

  private final String text;
  private final int[] starts;
  private final Set<String> absentWords = ConcurrentHashMap.newKeySet();

  private Lines(String text, int[] starts) {
    this.text = text;
    this.starts = starts;
  }

  public static Lines of(String text) {
    return new Lines(text, startsBetween(text, 0, text.length()));
  }

  /** The lines of the edited text. Only the inserted part is scanned. */
  public Lines edited(Edit edit) {
    Span span = edit.span();
    String result = text.substring(0, span.start()) + edit.text() + text.substring(span.end());
    int growth = result.length() - text.length();
    // The characters on both sides of the edit can join or split a CRLF.
    int from = span.start();
    int to = Math.min(span.end() + 1, text.length());
    int before = from == 0 ? 0 : line(from - 1) + 1;
    int after = line(to) + 1;
    int[] middle = startsBetween(result, from, to + growth);
    int[] joined = Arrays.copyOf(starts, before + middle.length + starts.length - after);
    System.arraycopy(middle, 0, joined, before, middle.length);
    for (int i = after; i < starts.length; i++) {
      joined[before + middle.length + i - after] = starts[i] + growth;
    }
    Lines edited = new Lines(result, joined);
    for (String word : absentWords) {
      int end = Math.min(to + growth + word.length(), result.length());
      if (result.indexOf(word, Math.max(from - word.length(), 0), end) < 0) {
        edited.absentWords.add(word);
      }
    }
    return edited;
  }

  public String text() {
    return text;
  }

  /** For words that are asked for at each keystroke: after an edit, only its place is searched. */
  public boolean contains(String word) {
    if (absentWords.contains(word) || !text.contains(word)) {
      absentWords.add(word);
      return false;
    }
    return true;
  }

  public int count() {
    return starts.length;
  }

  public int line(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  public Position position(int offset) {
    int line = line(offset);
    return new Position(line, offset - starts[line]);
  }

  /** The offset of a position. One past the end of its line or of the text counts as that end. */
  public int offset(int line, int column) {
    if (line >= starts.length) {
      return text.length();
    }
    Span span = span(Math.max(line, 0));
    return span.start() + Math.clamp(column, 0, span.length());
  }

  /** A line without its terminator. */
  public Span span(int line) {
    int end = line + 1 < starts.length ? starts[line + 1] : text.length();
    while (end > starts[line] && isBreak(text.charAt(end - 1))) {
      end--;
    }
    return new Span(starts[line], end);
  }

  /** The terminator of the first line, which new lines should copy. */
  public String terminator() {
    return starts.length == 1 ? "\n" : text.substring(span(0).end(), starts[1]);
  }

  /** The offset after the byte order mark, if a text has one. */
  public static int contentStart(String text) {
    return text.startsWith("\uFEFF") ? 1 : 0;
  }

  public static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }

  private static int[] startsBetween(String text, int from, int to) {
    IntStream.Builder starts = IntStream.builder();
    for (int offset = from; offset <= to; offset++) {
      char previous = offset == 0 ? '\n' : text.charAt(offset - 1);
      if (previous == '\n' || (previous == '\r' && !text.startsWith("\n", offset))) {
        starts.add(offset);
      }
    }
    return starts.build().toArray();
  }
}
