package dev.shaderlens.preview.live;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A stretch of a file, as editors count: from 0, in UTF-16 units.
 *
 * @param file the file's name
 * @param code the line on which it starts, without indentation
 */
public record Excerpt(String uri, String file, Point start, Point end, String code) {
  private static final int MAX_CODE = 200;

  public record Point(int line, int character) {
    int offsetIn(Lines lines) {
      return lines.offset(line, character);
    }
  }

  /** Where a span of a program's analysis was written, if an author wrote it. */
  public static Optional<Excerpt> of(Program program, Span span) {
    return program.originOf(span).map(Excerpt::of);
  }

  /**
   * The same for a line of the analysis, counted from 1 as SPIR-V does, without its indentation.
   */
  static Optional<Excerpt> ofLine(Program program, int line) {
    Span whole = program.analysis().lines().span(line - 1);
    int length = whole.in(program.analysis().text()).stripLeading().length();
    return of(program, new Span(whole.end() - length, whole.end()));
  }

  /**
   * The span of the analysis that was written between two points of a file, however its URI is
   * spelled.
   */
  static Optional<Span> find(Program program, String uri, Point start, Point end) {
    return program.analysis().declarations().stream()
        .flatMap(placed -> program.originOf(Span.at(placed.span().end() - 1)).stream())
        .map(Origin::file)
        .filter(file -> isSame(file.uri(), uri))
        .findFirst()
        .flatMap(file -> {
          OptionalInt from = program.offsetOf(file.uri(), start.offsetIn(file.lines()));
          OptionalInt to = program.offsetOf(file.uri(), end.offsetIn(file.lines()));
          return from.isPresent() && to.isPresent()
              ? Optional.of(new Span(from.getAsInt(), to.getAsInt()))
              : Optional.empty();
        });
  }

  /** Editors differ in what they escape, and in the case of a drive letter. */
  private static boolean isSame(URI known, String written) {
    try {
      URI other = new URI(written);
      return known.equals(other)
          || (known.getPath() != null && known.getPath().equalsIgnoreCase(other.getPath()));
    } catch (URISyntaxException _) {
      return false;
    }
  }

  private static Excerpt of(Origin origin) {
    Lines lines = origin.file().lines();
    Lines.Position start = lines.position(origin.span().start());
    Lines.Position end = lines.position(origin.span().end());
    String code = lines.span(start.line()).in(lines.text()).strip();
    return new Excerpt(
        origin.file().uri().toString(),
        origin.file().name(),
        new Point(start.line(), start.column()),
        new Point(end.line(), end.column()),
        code.substring(0, Math.min(code.length(), MAX_CODE)));
  }
}
