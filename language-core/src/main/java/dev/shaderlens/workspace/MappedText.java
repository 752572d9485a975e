package dev.shaderlens.workspace;

import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Text that remembers where each part of it was written. Preludes, imports, directives and strings
 * in host code all become a program by slicing, editing and joining these.
 */
public final class MappedText {
  /**
   * A part of the text. If its origin is as long as it is, the two match character by character.
   * Otherwise it stands for all of its origin, as a character does for its escape.
   */
  private record Segment(int start, int length, @Nullable Origin origin) {
    int end() {
      return start + length;
    }

    /** The offset in the file of an offset in this part; {@code late} says which way to round. */
    int toFile(Origin origin, int offset, boolean late) {
      Span span = origin.span();
      return span.length() == length
          ? span.start() + offset - start
          : offset == end() || (late && offset > start) ? span.end() : span.start();
    }
  }

  private final Lines lines;
  private final List<Segment> segments;

  private MappedText(Lines lines, List<Segment> segments) {
    this.lines = lines;
    this.segments = segments;
  }

  public static MappedText of(SourceFile file) {
    Span all = new Span(0, file.lines().text().length());
    return new MappedText(
        file.lines(), List.of(new Segment(0, all.length(), new Origin(file, all))));
  }

  public Lines lines() {
    return lines;
  }

  public String text() {
    return lines.text();
  }

  /** This text with edits that do not overlap. Each new text stands for what it replaces. */
  public MappedText edited(List<Edit> edits) {
    Builder builder = new Builder();
    int copied = 0;
    for (Edit edit :
        edits.stream().sorted(Comparator.comparingInt(e -> e.span().start())).toList()) {
      builder
          .copy(this, new Span(copied, edit.span().start()))
          .add(edit.text(), originOf(edit.span()).orElse(null));
      copied = edit.span().end();
    }
    return edits.isEmpty() ? this : builder.copy(this, new Span(copied, text().length())).build();
  }

  /** Where a span was written. If it covers several places, that is the first of them. */
  public Optional<Origin> originOf(Span span) {
    int index = indexAt(span.start());
    // An insertion at the end of written text belongs to that text.
    if (index > 0
        && span.length() == 0
        && segments.get(index).origin == null
        && segments.get(index).start == span.start()) {
      index--;
    }
    Segment first = segments.get(index);
    Segment last = segments.get(indexAt(Math.max(span.start(), span.end() - 1)));
    Origin origin = first.origin;
    if (origin == null) {
      return Optional.empty();
    }
    int start = first.toFile(origin, Math.min(span.start(), first.end()), false);
    int end =
        span.length() > 0 && last.origin != null && last.origin.file().equals(origin.file())
            ? last.toFile(last.origin, Math.min(span.end(), last.end()), true)
            : first.toFile(origin, Math.min(span.end(), first.end()), true);
    return Optional.of(new Origin(origin.file(), new Span(start, Math.max(start, end))));
  }

  /** Where a place in a file is in this text, if it is here. */
  public OptionalInt offsetOf(URI uri, int offset) {
    OptionalInt atAnEnd = OptionalInt.empty();
    for (Segment segment : segments) {
      if (segment.origin != null
          && segment.origin.span().touches(offset)
          && segment.origin.file().uri().equals(uri)) {
        Span span = segment.origin.span();
        if (offset < span.end()) {
          return OptionalInt.of(
              segment.start + Math.min(offset - span.start(), Math.max(segment.length - 1, 0)));
        }
        atAnEnd = OptionalInt.of(segment.end());
      }
    }
    return atAnEnd;
  }

  /** The last segment that starts at or before an offset. */
  private int indexAt(int offset) {
    int found =
        Collections.binarySearch(
            segments, new Segment(offset, 0, null), Comparator.comparingInt(Segment::start));
    return found >= 0 ? found : -found - 2;
  }

  /** Joins parts, in order. */
  public static final class Builder {
    private final StringBuilder text = new StringBuilder();
    private final List<Segment> segments = new ArrayList<>();
    private @Nullable Origin emptyOrigin;

    /** Adds text that stands for its origin, or that no author wrote. */
    public Builder add(String part, @Nullable Origin origin) {
      if (!part.isEmpty()) {
        segments.add(new Segment(text.length(), part.length(), origin));
        text.append(part);
      } else if (origin != null) {
        emptyOrigin = origin;
      }
      return this;
    }

    public Builder copy(MappedText source) {
      return copy(source, new Span(0, source.text().length()));
    }

    public Builder copy(MappedText source, Span span) {
      for (int i = source.indexAt(span.start());
          i < source.segments.size() && source.segments.get(i).start <= span.end();
          i++) {
        Segment segment = source.segments.get(i);
        Span part =
            new Span(Math.max(span.start(), segment.start), Math.min(span.end(), segment.end()));
        Origin whole = segment.origin;
        add(
            part.in(source.text()),
            whole == null
                ? null
                : new Origin(
                    whole.file(),
                    new Span(
                        segment.toFile(whole, part.start(), false),
                        segment.toFile(whole, part.end(), true))));
      }
      return this;
    }

    public int length() {
      return text.length();
    }

    public MappedText build() {
      // Even an empty text has a place, where its author can start to type.
      return new MappedText(
          Lines.of(text.toString()),
          segments.isEmpty() ? List.of(new Segment(0, 0, emptyOrigin)) : List.copyOf(segments));
    }
  }
}
