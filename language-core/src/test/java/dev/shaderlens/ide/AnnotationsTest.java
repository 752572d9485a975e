package dev.shaderlens.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What editors draw over the text. */
class AnnotationsTest {
  private static final Span ALL = new Span(0, Integer.MAX_VALUE);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "struct S { a: f32‹offset 0›, b: vec2f‹offset 8› } fn g(gain: f32, b: f32) {} fn f(b: f32)"
            + " { let v‹: vec2f› = S(‹a:›1, ‹b:›vec2f().yx).b; g(‹gain:›1, b); let w = vec2f(); }",
        "//sksl⏎float g(float gain) { return gain; } float f() { return g(‹gain:›2) + ; }",
      })
  void inlayHints(String expected) {
    String hinted = expected.replace("⏎", "\n");
    Analysis analysis = Marked.of(hinted.replaceAll("‹.*?›", "")).analysis();
    List<Edit> hints =
        InlayHint.within(analysis, ALL).stream()
            .map(h -> new Edit(Span.at(h.offset()), "‹" + h.label() + "›"))
            .toList();
    assertEquals(hinted, Edit.apply(analysis.text(), hints));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          const K = 1; @vertex fn f(p: f32) { var v = sin(p) + K ¦ CONSTANT ATTRIBUTE FUNCTION PARAMETER TYPE VARIABLE FUNCTION PARAMETER CONSTANT
          //sksl⏎struct S { int a; }; int f(S s) { return s.a; } ¦ STRUCT TYPE MEMBER TYPE FUNCTION STRUCT PARAMETER PARAMETER MEMBER
          """)
  void highlights(String source, String kinds) {
    assertEquals(
        kinds,
        Highlight.within(Marked.of(source).analysis(), ALL).stream()
            .map(h -> h.kind().name())
            .collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const sky = vec3f(«0.2, 0.5, 1»); const sunDir = vec3f(0, 1, 0); const big = vec3f(2, 0,"
            + " 0); const ints = vec3i(0, 1, 0);",
        "//sksl⏎half4 main(float2 p) { return half4(«1, 0.5, 0, 1») * half4(p, 0, 1); }",
      })
  void colors(String source) {
    Marked marked = Marked.of(source);
    assertEquals(
        marked.spans(),
        ColorLiteral.in(marked.analysis()).stream().map(ColorLiteral::span).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "«// a⏎// b»⏎fn f() «{⏎ _ = max(1, 2); let⏎}»",
        "«//sksl⏎// b»⏎void f() «{⏎ int x = ;⏎}»"
      })
  void folds(String source) {
    Marked marked = Marked.of(source);
    assertEquals(
        marked.spans(), Regions.folds(marked.analysis()).stream().map(Regions.Fold::span).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn f(a: f32) -> f32 { return (1 + $0a) * 2; }",
        "//sksl⏎float f(float a) { return (1 + $0a) * 2; }"
      })
  void selectionsGrow(String source) {
    Marked marked = Marked.of(source);
    List<String> steps =
        Regions.selections(marked.analysis(), marked.cursor()).stream()
            .map(span -> span.in(marked.text()))
            .toList();
    assertEquals(
        List.of("a", "(1 + a)", "(1 + a) * 2", "return (1 + a) * 2;"),
        steps.stream().filter(s -> !s.equals("1 + a")).limit(4).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "struct S { a: f32 } const K = 1; fn f() { let x = }",
        "//sksl⏎struct S { float a; }; const int K = 1; void f() { int x = }"
      })
  void outline(String source) {
    List<Outline> outline = Outline.of(Marked.of(source).analysis());
    assertEquals(
        List.of("S STRUCT 1", "K CONSTANT 0", "f FUNCTION 0"),
        outline.stream().map(o -> o.name() + " " + o.kind() + " " + o.members().size()).toList());
  }
}
