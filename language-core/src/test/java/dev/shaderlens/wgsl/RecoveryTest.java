package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.Hover;
import dev.shaderlens.ide.Outline;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Broken code gives few errors, and the rest of the file keeps working. */
class RecoveryTest {
  @Test
  void deletingOneTokenGivesAtMostTwoErrorsAndLeavesHoverWorkingElsewhere() {
    Random random = new Random(2);
    List<Corpus.Case> real = Corpus.cases("wgsl-real");
    int trials = 0;
    int noisy = 0;
    while (trials < Mutations.count(3_000, 50_000)) {
      Analysis whole = Wgsl.LANGUAGE.analyze(Mutations.pick(real, random).source());
      List<Token> tokens = Mutations.code(Wgsl.LANGUAGE, whole.text());
      List<Outline> outline = Outline.of(whole);
      for (int i = 0; i < 25 && !outline.isEmpty(); i++, trials++) {
        Span gone = Mutations.pick(tokens, random).span();
        Lines text = whole.lines().edited(new Edit(gone, " ".repeat(gone.length())));
        Analysis broken = Wgsl.LANGUAGE.analyze(text, Language.Options.DEFAULT, whole);
        String errors = Marked.describeErrors(broken);
        assertFalse(errors.contains("internal-error"), errors);
        noisy += Marked.errors(broken).size() > 2 ? 1 : 0;
        Outline other = Mutations.pick(outline, random);
        if (!other.whole().contains(gone)) {
          assertTrue(
              Hover.at(broken, other.nameSpan().start()).isPresent(),
              () -> other.name() + " after " + errors);
        }
      }
    }
    System.out.println(noisy + " of " + trials + " deletions gave more than two errors");
    assertTrue(noisy < trials * 0.02);
  }

  static Stream<String> hostile() {
    int many = 200_000;
    return Stream.of(
        "const a = " + "(".repeat(many) + "1" + ")".repeat(many) + ";",
        "fn f() " + "{".repeat(many) + "}".repeat(many),
        "const a = 1" + " + 1".repeat(many) + ";",
        "const a = " + "-".repeat(1) + " -".repeat(many) + "1;",
        "const a = vec4(1)" + ".xyzw".repeat(many) + ";",
        "alias A = " + "array<".repeat(many) + "f32" + ">".repeat(many) + ";",
        "const a = array<f32, 4000000000>();",
        "const a = array<array<array<f32, 60000>, 60000>, 60000>();",
        "fn f() { if true {} " + "else if true {} ".repeat(many) + "}",
        "/*".repeat(many),
        "x".repeat(Limits.FILE_LENGTH + 1));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("hostile")
  void whatIsPastALimitGetsOneError(String source) {
    List<Diagnostic> errors = Marked.errors(Wgsl.LANGUAGE.analyze(source));
    assertEquals(1, errors.size());
    assertNotEquals("internal-error", errors.getFirst().code());
  }

  @Test
  void longChainsOfDeclarationsAreChecked() {
    String chain =
        IntStream.range(0, 30_000)
            .mapToObj(i -> "const c" + i + " = c" + (i + 1) + " + 1;\n")
            .collect(Collectors.joining());
    assertEquals(
        "",
        Marked.describeErrors(
            Wgsl.LANGUAGE.analyze(chain + "const c30000 = 0; const_assert c0 == 30000;")));
  }
}
