package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.ide.Actions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Resources;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake gives one error, in the narrowest place, with a fix that works. */
class MessagesTest {
  /**
   * Each paragraph: a source with the range marked, the message, and the source after the first
   * fix.
   */
  static Stream<String> cases() {
    return Pattern.compile("\n\n")
        .splitAsStream(Resources.text(MessagesTest.class, "messages.txt").strip());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void explains(String paragraph) {
    List<String> lines = paragraph.lines().toList();
    Marked source = Marked.of(lines.getFirst());
    Analysis analysis = source.analysis();
    List<Diagnostic> found =
        analysis.diagnostics().stream().filter(d -> d.severity() != Severity.HINT).toList();
    assertEquals(
        List.of(lines.get(1)), found.stream().map(d -> d.code() + ": " + d.message()).toList());
    Diagnostic diagnostic = found.getFirst();
    assertEquals(source.spans(), List.of(diagnostic.span()), diagnostic.span().in(source.text()));
    if (lines.size() > 2) {
      String fixed = Edit.apply(source.text(), diagnostic.fixes().getFirst().edits());
      assertEquals(lines.get(2).replace("⏎", "\n"), fixed);
      assertEquals("", Marked.describeErrors(Wgsl.LANGUAGE.analyze(fixed)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a = a--a;", "a = a--\n1;", "a = --a;", "a = a----a;", "a--\n;"})
  void twoMinusSignsAreADecrementOnlyAfterATarget(String statement) {
    assertEquals(
        "",
        Marked.describeErrors(Wgsl.LANGUAGE.analyze("fn f() { var a = 1; " + statement + " }")));
  }

  @Test
  void numbersStayAbstractWhereNothingIsEvaluated() {
    String source = "fn f(b: bool) -> bool { return false && select(0, 3, b) == 2u; }";
    assertEquals("", Marked.describeErrors(Wgsl.LANGUAGE.analyze(source)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "1 + 1", "N", "2u"})
  void anArrayHasItsLengthWhereNothingIsEvaluated(String length) {
    String source =
        "const N = 2; fn f(i: u32) -> bool { return false && array<bool, %s>()[i]; }"
            .formatted(length);
    assertEquals("", Marked.describeErrors(Wgsl.LANGUAGE.analyze(source)));
  }

  @Test
  void independentMistakesAreAllReported() {
    Marked source =
        Marked.of(
            """
            struct S { a: «f23» }
            fn f() {
              let a = «1»
              let b: u32 = «1.5»;
              let c = (1 + «;»
              «nope»(a, b, c);
            }
            fn g() -> i32 { return «true»; }
            """);
    assertEquals(
        source.spans(), Marked.errors(source.analysis()).stream().map(Diagnostic::span).toList());
  }

  @Test
  void aUniformityErrorShowsTheChainFromTheVaryingValueToTheCall() {
    Marked source =
        Marked.of(
            """
            fn slope(x: f32) -> f32 { return dpdx(x); }
            @fragment fn main(@location(0) «uv»: vec2f) {
              «let left = uv.x < 0.5;»
              if «left» { _ = «slope(1)»; }
            }
            """);
    Diagnostic error = Marked.errors(source.analysis()).getFirst();
    assertEquals("dpdx(x)", error.span().in(source.text()));
    assertEquals(source.spans(), error.related().stream().map(Diagnostic.Related::span).toList());
  }

  @Test
  void unusedAndUnreachableCodeIsAHint() {
    Marked source =
        Marked.of("const «A» = 1;⏎@fragment fn main() {⏎  let «x» = 1;⏎  return;⏎  «_ = 2;»⏎}");
    List<Diagnostic> hints = source.analysis().diagnostics();
    assertEquals(
        source.spans(),
        hints.stream().filter(d -> d.severity() == Severity.HINT).map(Diagnostic::span).toList());
    assertEquals(
        "\n@fragment fn main() {\n  return;\n  \n}",
        Edit.apply(
            source.text(),
            hints.stream().flatMap(d -> d.fixes().getFirst().edits().stream()).toList()));
  }

  @Test
  void texelBuffersAreChecked() {
    String use =
        "@group(0) @binding(0) var t: texel_buffer<rgba8uint, %s>; fn f() { textureStore(t,"
            + " textureDimensions(t) - 1, textureLoad(t, 0)); }";
    for (String name : List.of("texel_buffers", "texel_buffer")) {
      assertEquals(
          "",
          Marked.describeErrors(
              Wgsl.LANGUAGE.analyze("requires " + name + ";" + use.formatted("read_write"))));
    }
    assertTrue(
        Marked.describeErrors(
                Wgsl.LANGUAGE.analyze("requires texel_buffers;" + use.formatted("read")))
            .startsWith("no-matching-overload"));
  }

  @Test
  void aWholeFileOfOlderWgslIsUpgradedAtOnce() {
    Analysis old =
        Wgsl.LANGUAGE.analyze(
            """
            type Row = [[stride(16)]] array<vec4<f32>, 2>;
            [[block]] struct U { a: f32; [[align(16)]] rows: Row; };
            [[group(0), binding(0)]]var<uniform> u: U;
            let K: f32 = 2.0;
            [[stage(fragment)]] fn main([[builtin(position)]] p: vec4<f32>) -> [[location(0)]] vec4<f32> {
              if (isNan(p.x)) { ignore(u.a); } elseif (any(isInf(p))) { discard; }
              return vec4<f32>(smoothStep(0.0, K, u.a));
            }
            """);
    String upgraded =
        Edit.apply(old.text(), Actions.upgrade(old.diagnostics()).orElseThrow().edits());
    assertEquals("", Marked.describeErrors(Wgsl.LANGUAGE.analyze(upgraded)), upgraded);
  }
}
