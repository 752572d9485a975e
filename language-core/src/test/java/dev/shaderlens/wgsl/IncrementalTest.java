package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.Unit;
import dev.shaderlens.wgsl.syntax.WgslSyntax;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit costs its declaration, and gives what a fresh analysis would. */
class IncrementalTest {
  private static final String MODULE =
      """
      enable f16;
      struct Light { color: vec3f, power: f32 }
      @group(0) @binding(0) var<uniform> light: Light;
      @group(0) @binding(1) var<storage, read_write> sums: array<f32>;
      const GAIN = 2.0 * BASE; // Comes before its base.
      const BASE = 1.5;
      /* A /* nested */ comment */
      fn scale(x: f32) -> f32 { return x * GAIN; }
      fn edge(x: f32) -> f32 {
        return dpdx(scale(x));
      }
      @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
        var level = edge(uv.x);
        if light.power > 1 { level = edge(uv.y); }
        sums[0] = level;
        return vec4f(light.color * level, 1);
      }
      """;

  private static final List<String> SCRAPS =
      List.of(
          "", "", "{", "}", ";", "/*", "*/", "//", "\n", "\r", "\r\n", "fn ", "struct ", "@", "<",
          ">", "1e", "\uFEFF", "🎨", "x", " ");

  @Test
  void anyEditsGiveWhatAFreshAnalysisWould() {
    Random random = new Random(3);
    for (int run = 0; run < Mutations.count(300, 5_000); run++) {
      Analysis analysis = Wgsl.LANGUAGE.analyze(MODULE);
      for (int step = 0; step < 12; step++) {
        String text = analysis.text();
        int start = random.nextInt(text.length() + 1);
        Span span =
            new Span(
                start,
                Math.min(text.length(), start + random.nextInt(random.nextInt(8) == 0 ? 80 : 3)));
        String inserted =
            random.nextInt(4) == 0
                ? Mutations.pick(MODULE.lines().toList(), random)
                : Mutations.pick(SCRAPS, random);
        Edit edit =
            random.nextInt(6) == 0
                ? new Edit(new Span(0, text.length()), MODULE)
                : new Edit(span, inserted);
        analysis =
            Wgsl.LANGUAGE.analyze(
                analysis.lines().edited(edit), Language.Options.DEFAULT, analysis);
        Analysis fresh = Wgsl.LANGUAGE.analyze(analysis.text());
        assertEquals(fresh.diagnostics(), analysis.diagnostics(), analysis.text());
        assertEquals(fresh.declarations(), analysis.declarations(), analysis.text());
        assertEquals(lineSpans(fresh.lines()), lineSpans(analysis.lines()));
        assertFalse(Marked.describeErrors(fresh).contains("internal-error"), analysis.text());
      }
    }
  }

  private static List<Span> lineSpans(Lines lines) {
    return IntStream.range(0, lines.count()).mapToObj(lines::span).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x * GAIN          | GAIN * x + 1        | scale
          return dpdx       | let y = 1; return dpdx | edge
          x * GAIN          | GAIN                | scale edge main
          BASE = 1.5        | BASE = 2.5          | GAIN BASE scale
          BASE = 1.5        | BASE = 3.0 / 2      | BASE
          power: f32        | power: f16          | Light light main
          """)
  void anEditRechecksOnlyWhatItAffects(String old, String replacement, String rechecked) {
    Analysis before = Wgsl.LANGUAGE.analyze(MODULE);
    Analysis after =
        Wgsl.LANGUAGE.analyze(
            Lines.of(MODULE.replace(old, replacement)), Language.Options.DEFAULT, before);
    Set<Declaration> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    before.declarations().forEach(placed -> kept.add(placed.declaration()));
    assertEquals(
        rechecked,
        after.declarations().stream()
            .map(Placed::declaration)
            .filter(declaration -> !kept.contains(declaration))
            .map(declaration -> declaration.definitions().getFirst().symbol().name())
            .collect(Collectors.joining(" ")));
  }

  @Test
  void anEditInOneBodyReparsesOnlyThatDeclaration() {
    ParsedFile<Unit> before = WgslSyntax.emptyFile(null).withText(MODULE);
    List<Parsed<Unit>> after = before.withText(MODULE.replace("dpdx(", "\n dpdy(")).declarations();
    assertEquals(
        1,
        after.stream()
            .filter(parsed -> before.declarations().stream().noneMatch(parsed::isSame))
            .count());
  }
}
