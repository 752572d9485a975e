package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.Origin;
import java.util.List;
import java.util.function.Function;

/** A finding that is waiting for a program to be reported in. */
record Mistake(Origin origin, Function<Span, Finding> finding) {
  /** The message of a finding that is placed in a module's text. */
  static Mistake of(WeslModule module, Span span, Finding finding) {
    return new Mistake(
        module.originOf(span),
        place ->
            new Finding(
                finding.problem(),
                finding.severity(),
                finding.message(),
                place,
                finding.hints(),
                List.of(),
                List.of()));
  }

  void reportIn(Draft draft) {
    draft.report(finding.apply(draft.place(origin)));
  }
}
