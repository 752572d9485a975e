package dev.shaderlens.sksl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Skia's verdicts on its own tests, on applications' shaders, and on mutations of them. */
class SkslCorpusTest {
  /** Valid only by the rules of an older Skia. docs/sksl.md says why. */
  static final Set<String> EXCEPTIONS = Set.of("intrinsics/Reflect", "intrinsics/Refract");

  static Analysis analyze(Corpus.Case test) {
    return Sksl.LANGUAGE.analyze(
        Lines.of(test.source()), new Language.Options("", test.kind()), null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sksl-skia", "sksl-real", "sksl-mutants"})
  void givesSkiasVerdict(String corpus) {
    List<String> wrong = new ArrayList<>();
    int positioned = 0;
    int covered = 0;
    for (Corpus.Case test : Corpus.cases(corpus)) {
      Analysis analysis = analyze(test);
      List<Diagnostic> errors = Marked.errors(analysis);
      boolean accepted = test.valid() && !EXCEPTIONS.contains(test.id());
      if (errors.isEmpty() != accepted
          || errors.stream().anyMatch(error -> error.code().equals("internal-error"))) {
        wrong.add(test.id() + " " + errors);
      } else if (!test.valid() && test.messages().getFirst().line() != null) {
        int line = test.messages().getFirst().line();
        positioned++;
        covered += Marked.hasErrorOnLine(analysis, line) ? 1 : 0;
      }
    }
    assertEquals(List.of(), wrong);
    assertTrue(
        covered >= 0.95 * positioned, covered + " of " + positioned + " errors are on Skia's line");
  }

  @Test
  void reportedFaultsGiveExactlyTheirErrors() {
    for (Corpus.Case test : Corpus.cases("reports")) {
      if (test.language().equals("sksl")) {
        Analysis analysis = analyze(test);
        assertEquals(
            test.messages().stream().map(Corpus.Message::line).toList(),
            Marked.errors(analysis).stream()
                .map(error -> analysis.lines().line(error.span().start()) + 1)
                .toList(),
            test.id());
      }
    }
  }
}
