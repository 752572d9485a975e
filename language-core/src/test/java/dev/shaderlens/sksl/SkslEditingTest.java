package dev.shaderlens.sksl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** An edit costs its declaration, and gives what a fresh analysis would. */
class SkslEditingTest {
  private static final String SOURCE =
      """
      #version 300
      layout(color) uniform half4 tint;
      uniform shader image;
      const int TAPS = 3;
      struct Ray { float2 origin; float weights[TAPS]; };
      float fade(float x);
      half4 tap(Ray ray, out float used) {
        used = ray.weights[2]; /* the last */
        return image.eval(ray.origin) * fade(used);
      }
      float fade(float x) { return 1 - x; }
      half4 main(float2 p) {
        Ray ray;
        float used;
        for (int i = 0; i < TAPS; i++) { ray.weights[i] = p.x; }
        return tap(ray, used).rgb1 * tint;
      }
      """;

  @Test
  void anEditInABodyChecksOnlyThatDeclaration() {
    assertEquals(1, checkedAgain(SOURCE.replace("1 - x", "2 - x")));
  }

  @Test
  void aChangedSignatureChecksItsUsersToo() {
    assertEquals(2, checkedAgain(SOURCE.replace("uniform half4 tint", "uniform float4 tint")));
  }

  @Test
  void anySequenceOfEditsEqualsAFreshAnalysis() {
    Random random = new Random(5);
    List<Token> tokens = Sksl.LANGUAGE.tokens(SOURCE);
    Analysis analysis = Sksl.LANGUAGE.analyze(SOURCE);
    for (int step = 0; step < 1500; step++) {
      String text = step % 6 == 0 ? SOURCE : analysis.text();
      int start = random.nextInt(text.length());
      Span span = new Span(start, Math.min(start + random.nextInt(8), text.length()));
      String inserted =
          random.nextBoolean()
              ? ""
              : tokens.get(random.nextInt(tokens.size())).text()
                  + (random.nextBoolean() ? " " : "\n");
      String edited = Edit.apply(text, List.of(new Edit(span, inserted)));
      analysis = Sksl.LANGUAGE.analyze(Lines.of(edited), Language.Options.DEFAULT, analysis);
      Analysis fresh = Sksl.LANGUAGE.analyze(edited);
      assertEquals(fresh.declarations(), analysis.declarations(), edited);
      assertEquals(fresh.diagnostics(), analysis.diagnostics(), edited);
      assertTrue(
          fresh.diagnostics().stream().noneMatch(each -> each.code().equals("internal-error")),
          edited);
    }
  }

  @Test
  void deletingATokenMostlyGivesOneOrTwoErrors() {
    List<Token> tokens = Sksl.LANGUAGE.tokens(SOURCE);
    long quiet =
        tokens.stream()
            .map(token ->
                Sksl.LANGUAGE.analyze(Edit.apply(SOURCE, List.of(new Edit(token.span(), " ")))))
            .filter(analysis ->
                analysis.diagnostics().stream().filter(Diagnostic::isError).count() <= 2)
            .count();
    assertTrue(quiet >= 0.9 * tokens.size(), quiet + " of " + tokens.size());
  }

  private static long checkedAgain(String edited) {
    Analysis before = Sksl.LANGUAGE.analyze(SOURCE);
    assertFalse(before.hasErrors());
    Set<Declaration> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    before.declarations().forEach(placed -> kept.add(placed.declaration()));
    Analysis after = Sksl.LANGUAGE.analyze(Lines.of(edited), Language.Options.DEFAULT, before);
    return after.declarations().stream()
        .filter(placed -> !kept.contains(placed.declaration()))
        .count();
  }
}
