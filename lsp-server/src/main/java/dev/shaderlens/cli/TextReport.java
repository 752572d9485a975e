package dev.shaderlens.cli;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.List;

/** Shows diagnostics to a person: the place, the source line with a caret, and the advice. */
final class TextReport {
  /** A longer line is shown around its fault. */
  private static final int WIDTH = 160;

  private TextReport() {}

  static String of(Reported reported, List<Diagnostic> diagnostics) {
    StringBuilder out = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      out.append(
          "%s: %s: %s [%s]\n"
              .formatted(
                  place(reported.at(diagnostic.span()).orElseThrow()),
                  diagnostic.severity(),
                  diagnostic.message(),
                  diagnostic.code()));
      excerpt(out, reported.at(diagnostic.span()).orElseThrow());
      diagnostic.hints().forEach(hint -> out.append("  ").append(hint).append('\n'));
      for (Diagnostic.Related related : diagnostic.related()) {
        reported
            .at(related.span())
            .ifPresent(
                at -> out.append("  %s: note: %s\n".formatted(place(at), related.message())));
      }
      diagnostic.fixes().forEach(fix -> out.append("  fix: ").append(fix.title()).append('\n'));
    }
    // Source text must not be able to command the terminal.
    return out.toString().replaceAll("[\\p{Cc}&&[^\\t\\n]]", "\uFFFD");
  }

  private static String place(Reported.Place place) {
    Lines.Position position = place.lines().position(place.span().start());
    return place.file() + ":" + (position.line() + 1) + ":" + (position.column() + 1);
  }

  private static void excerpt(StringBuilder out, Reported.Place place) {
    Lines lines = place.lines();
    Span span = place.span();
    int number = lines.line(span.start());
    Span line = lines.span(number);
    int start = Math.min(span.start(), line.end());
    int from = Math.max(line.start(), start - WIDTH / 2);
    int to = Math.min(line.end(), from + WIDTH);
    String text = lines.text();
    String gutter = " " + (number + 1) + " | ";
    out.append(gutter).append(text, from, to).append('\n');
    out.append(" ".repeat(gutter.length() - 2))
        .append("| ")
        .append(text.substring(from, start).replaceAll("[^\\t]", " "));
    out.append(
            "^".repeat(Math.max(1, text.codePointCount(start, Math.clamp(span.end(), start, to)))))
        .append('\n');
  }
}
