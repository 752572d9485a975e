package dev.shaderlens.diagnostic;

import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.stream.Stream;

/**
 * A message about a place in a file. Backquotes in its texts mark code.
 *
 * @param hints further lines of advice, such as the closest overloads
 */
public record Diagnostic(
    Severity severity,
    String code,
    String message,
    Span span,
    List<String> hints,
    List<Related> related,
    List<Fix> fixes) {

  public record Related(Span span, String message) {}

  public record Fix(String title, List<Edit> edits) {}

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The message and its hints, a line each. */
  public String fullMessage() {
    return hints.isEmpty() ? message : message + "\n" + String.join("\n", hints);
  }

  public boolean is(Problem problem) {
    return code.equals(problem.code());
  }

  public Diagnostic withFirstFix(Fix fix) {
    return new Diagnostic(
        severity,
        code,
        message,
        span,
        hints,
        related,
        Stream.concat(Stream.of(fix), fixes.stream()).toList());
  }
}
