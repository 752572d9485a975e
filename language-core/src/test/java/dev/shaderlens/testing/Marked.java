package dev.shaderlens.testing;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Languages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A small source for a test. {@code $0} is the cursor, {@code ⏎} a line break, and {@code «…»}
 * marks the expected ranges. One that starts with {@code //sksl} is SkSL.
 */
public record Marked(String text, int cursor, List<Span> spans) {
  public static Marked of(String source) {
    StringBuilder text = new StringBuilder();
    List<Span> spans = new ArrayList<>();
    int cursor = -1;
    int start = 0;
    for (char c : source.replace("$0", "‸").replace("⏎", "\n").toCharArray()) {
      switch (c) {
        case '‸' -> cursor = text.length();
        case '«' -> start = text.length();
        case '»' -> spans.add(new Span(start, text.length()));
        default -> text.append(c);
      }
    }
    return new Marked(text.toString(), cursor, spans);
  }

  public Analysis analysis() {
    return Languages.withId(text.startsWith("//sksl") ? "sksl" : "wgsl")
        .orElseThrow()
        .analyze(text);
  }

  public static List<Diagnostic> errors(Analysis analysis) {
    return analysis.diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  /** Whether an error touches a line, counted from 1. */
  public static boolean hasErrorOnLine(Analysis analysis, int line) {
    Lines lines = analysis.lines();
    return errors(analysis).stream()
        .map(Diagnostic::span)
        .anyMatch(span -> lines.line(span.start()) < line && line <= lines.line(span.end()) + 1);
  }

  /** The errors, a line each with their source line, for the message of a failed assertion. */
  public static String describeErrors(Analysis analysis) {
    Lines lines = analysis.lines();
    return errors(analysis).stream()
        .map(d ->
            d.code()
                + ": "
                + d.message()
                + " at "
                + lines.span(lines.line(d.span().start())).in(lines.text()).strip())
        .collect(Collectors.joining("\n"));
  }
}
