package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.Origin;
import java.util.function.Function;

/** A finding that is waiting for a program to be reported in. */
record Mistake(Origin origin, Function<Span, Finding> finding) {
  void reportIn(Draft draft) {
    draft.report(finding.apply(draft.place(origin)));
  }
}
