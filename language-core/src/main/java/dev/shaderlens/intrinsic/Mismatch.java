package dev.shaderlens.intrinsic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.List;

/**
 * Why no overload accepts a call.
 *
 * @param argument the index of the faulty argument, or -1 if no single one is at fault
 * @param hints lines that list the closest overloads
 */
public record Mismatch(String message, int argument, List<String> hints) implements Resolution {
  public Finding at(Span span) {
    Finding finding = CommonProblem.NO_MATCHING_OVERLOAD.at(span, message);
    for (String hint : hints) {
      finding = finding.hint(hint);
    }
    return finding;
  }
}
