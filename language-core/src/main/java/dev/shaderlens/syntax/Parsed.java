package dev.shaderlens.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One top-level declaration's syntax. It is reused, as the same object, for as long as its text
 * stays the same.
 *
 * @param syntax absent if there is nothing but comments, or if the text is past a limit
 * @param findings the syntax errors
 * @param damage the stretches that the parser had to guess at
 */
public record Parsed<S>(
    String text, @Nullable S syntax, List<Finding> findings, List<Span> damage) {

  /** A text that is not parsed at all, for one reason. */
  public static <S> Parsed<S> refused(String text, Finding reason) {
    return new Parsed<>(text, null, List.of(reason), List.of(new Span(0, text.length())));
  }

  /**
   * Whether this is the very parse that {@code other} is, which is quicker to tell than equality.
   */
  @SuppressWarnings("ReferenceEquality")
  public boolean isSame(Parsed<?> other) {
    return this == other;
  }

  public boolean isDamaged() {
    return !damage.isEmpty();
  }

  /** The syntax errors, and those later findings that cannot be mere consequences of them. */
  public List<Finding> findingsWith(List<Finding> semantic) {
    if (findings.isEmpty() && damage.isEmpty()) {
      return List.copyOf(semantic);
    }
    return Stream.concat(findings.stream(), semantic.stream().filter(f -> !followsFromDamage(f)))
        .toList();
  }

  /** Whether a later finding may be a mere consequence of a syntax error. */
  public boolean followsFromDamage(Finding finding) {
    if (!isDamaged() || !(finding.place() instanceof Span span)) {
      return false;
    }
    return finding.severity() == Severity.HINT
        || damage.stream()
            .anyMatch(broken ->
                broken.start() <= span.end()
                    && (span.start() < broken.end() || span.end() == broken.end()))
        || (finding.problem() == CommonProblem.UNKNOWN_NAME && mentions(span.in(text)));
  }

  /** Whether damaged text may have been meant to declare this name. */
  public boolean mentions(String name) {
    return damage.stream().anyMatch(broken -> broken.in(text).contains(name));
  }
}
