package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our verdicts against Tint's and the conformance suite's. */
class CorpusTest {
  /**
   * The suite rejects a byte order mark, but a browser drops it when it loads a file, and so do we.
   */
  private static final Set<String> EXCEPTIONS = Set.of("parse/blankspace/bom#1");

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "wgsl-tint", "wgsl-cts"})
  void verdictsMatchAndErrorsAreWhereTintPutsThem(String corpus) {
    record Outcome(Corpus.Case input, boolean agrees, boolean covers) {}
    List<Outcome> outcomes =
        Corpus.cases(corpus).parallelStream()
            .map(input -> {
              Analysis analysis = Wgsl.LANGUAGE.analyze(input.source());
              boolean crashed =
                  analysis.diagnostics().stream().anyMatch(d -> d.code().equals("internal-error"));
              return new Outcome(
                  input,
                  !crashed && analysis.hasErrors() != input.valid(),
                  input.valid() || covers(analysis, input.messages()));
            })
            .toList();
    assertEquals(
        List.of(),
        outcomes.stream()
            .filter(o -> !o.agrees)
            .map(o -> o.input.id())
            .filter(id -> !EXCEPTIONS.contains(id))
            .toList());
    long rejected = outcomes.stream().filter(o -> !o.input.valid()).count();
    long elsewhere = outcomes.stream().filter(o -> !o.covers).count();
    assertTrue(
        elsewhere <= rejected * 0.005,
        elsewhere + " of " + rejected + " errors are not on Tint's line");
  }

  private static boolean covers(Analysis analysis, List<Corpus.Message> messages) {
    Integer line = messages.isEmpty() ? null : messages.getFirst().line();
    return line == null || line == 0 || Marked.hasErrorOnLine(analysis, line);
  }

  @Test
  void faultsReportedAgainstOtherToolsGiveExactlyTheListedErrors() {
    for (Corpus.Case report : Corpus.cases("reports")) {
      if (report.language().equals("wgsl")) {
        Analysis analysis = Wgsl.LANGUAGE.analyze(report.source());
        List<Diagnostic> errors = Marked.errors(analysis);
        assertEquals(report.messages().size(), errors.size(), report.id());
        for (int i = 0; i < errors.size(); i++) {
          Corpus.Message expected = report.messages().get(i);
          List<Integer> lines =
              expected.lines() == null ? List.of(expected.line()) : expected.lines();
          assertTrue(
              lines.contains(analysis.lines().line(errors.get(i).span().start()) + 1), report.id());
        }
      }
    }
  }
}
