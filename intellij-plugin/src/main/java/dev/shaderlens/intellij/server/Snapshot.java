package dev.shaderlens.intellij.server;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * A document's text at one moment, with the conversions between its offsets and LSP's positions.
 */
public final class Snapshot {
  private final String uri;
  private final CharSequence text;
  private final long takenAt = System.nanoTime();
  private volatile int @Nullable [] lineStarts;

  /**
   * {@code text} must never change, and its lines end in {@code \n}, as in all of the IDE's
   * documents.
   */
  public Snapshot(String uri, CharSequence text) {
    this.uri = uri;
    this.text = text;
  }

  public String uri() {
    return uri;
  }

  public CharSequence text() {
    return text;
  }

  public TextDocumentIdentifier id() {
    return new TextDocumentIdentifier(uri);
  }

  public boolean hasText(CharSequence other) {
    return CharSequence.compare(text, other) == 0;
  }

  boolean isOlderThan(Snapshot other) {
    return takenAt - other.takenAt < 0;
  }

  public Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    int line = found >= 0 ? found : -found - 2;
    return new Position(line, offset - lineStarts()[line]);
  }

  public int offset(Position position) {
    int[] starts = lineStarts();
    int line = position.getLine();
    int end = line + 1 < starts.length ? starts[line + 1] - 1 : text.length();
    return line >= starts.length
        ? end
        : starts[line] + Math.min(position.getCharacter(), end - starts[line]);
  }

  public int endOfLine(int line) {
    return offset(new Position(line, Integer.MAX_VALUE));
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts =
          IntStream.rangeClosed(0, text.length())
              .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
              .toArray();
      lineStarts = starts;
    }
    return starts;
  }
}
