package dev.shaderlens.model;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.List;

/**
 * Everything known about one version of a file: an immutable snapshot.
 *
 * @param kind the SkSL program kind that was used, such as {@code shader}; in WGSL, {@code wgpu} or
 *     empty
 * @param declarations in source order; they cover the whole text, and there is at least one
 * @param diagnostics in source order
 * @param memory what the language keeps to analyse the next version quickly
 */
public record Analysis(
    Language language,
    String kind,
    Lines lines,
    List<Placed> declarations,
    List<Diagnostic> diagnostics,
    Object memory) {

  public String text() {
    return lines.text();
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /** The declaration that a cursor is in. Between two, it is the first. */
  public Placed at(int offset) {
    int low = 0;
    int high = declarations.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (declarations.get(middle).start() < offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return declarations.get(low);
  }

  public List<Placed> overlapping(Span range) {
    return declarations.stream()
        .filter(p -> p.start() <= range.end() && range.start() <= p.span().end())
        .toList();
  }
}
