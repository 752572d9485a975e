package dev.shaderlens.cli;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.nio.file.Path;
import java.util.List;

/** Shows diagnostics to a person: the place, the source line with a caret, and the advice. */
final class TextReport {
  /** A longer line is shown around its fault. */
  private static final int WIDTH = 160;

  private TextReport() {}

  static String of(Path file, Lines lines, List<Diagnostic> diagnostics) {
    StringBuilder out = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      out.append(
          "%s: %s: %s [%s]\n"
              .formatted(
                  place(file, lines, diagnostic.span()),
                  diagnostic.severity(),
                  diagnostic.message(),
                  diagnostic.code()));
      excerpt(out, lines, diagnostic.span());
      diagnostic.hints().forEach(hint -> out.append("  ").append(hint).append('\n'));
      for (Diagnostic.Related related : diagnostic.related()) {
        out.append(
            "  %s: note: %s\n".formatted(place(file, lines, related.span()), related.message()));
      }
      diagnostic.fixes().forEach(fix -> out.append("  fix: ").append(fix.title()).append('\n'));
    }
    // Source text must not be able to command the terminal.
    return out.toString().replaceAll("[\\p{Cc}&&[^\\t\\n]]", "\uFFFD");
  }

  private static String place(Path file, Lines lines, Span span) {
    Lines.Position position = lines.position(span.start());
    return file + ":" + (position.line() + 1) + ":" + (position.column() + 1);
  }

  private static void excerpt(StringBuilder out, Lines lines, Span span) {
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
