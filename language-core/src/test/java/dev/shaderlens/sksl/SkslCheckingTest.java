package dev.shaderlens.sksl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.Completion;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Lines;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake gives one error, on the text that is wrong. */
class SkslCheckingTest {
  private static final String MAIN = " half4 main(float2 p) { return half4(0); }";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          float x = 1; int y = x; => type-mismatch x
          half h = 70000; => constant-evaluation 70000
          float x = 1.0f; => float-suffix 1.0f
          float x = p.x / (1 - 1); => constant-evaluation p.x / (1 - 1)
          float x = p.z; => invalid-swizzle z
          p.xx = p; => not-assignable p.xx
          p = clamp(p, 0, half3(1)); => no-matching-overload half3(1)
          float x = round(p.x); => needs-version-300 round(p.x)
          while (p.x > 0) { p.x--; } => needs-version-300 while
          int i = 7; i = i % 2; => needs-version-300 i % 2
          for (float i = 0; i < p.x; i++) { p.y++; } => loop-form i < p.x
          for (int i = 0; i < 3; i--) { p.y++; } => loop-too-long for (int i = 0; i < 3; i--)
          float a[2]; p.x = a[int(p.y)]; => dynamic-index a[int(p.y)]
          p = gl_FragCoord.xy; => reserved-word gl_FragCoord
          p.x = dFdx(); => no-matching-overload dFdx()
          p /= p.x0; => constant-evaluation p /= p.x0
          int i = -(-2147483647 - 1); => constant-evaluation -(-2147483647 - 1)
          discard; => wrong-program-kind discard;
          float x = 1 float y = x; => expected float
          """)
  void refusesInABody(String statements, String expected) {
    assertEquals(
        List.of(expected), errors("half4 main(float2 p) { " + statements + " return half4(0); }"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          uniform bool on; => type-not-allowed bool on
          shader image; => qualifier-needed shader
          layout(color) uniform float2 tint; => qualifier-not-allowed color
          float sin(float x) { return x; } => builtin-name sin
          float f(float x) { return f(x); } => recursion f
          float f(); float g() { return f(); } => undefined-function f()
          float f(float); float f(float x) { return x; } => prototype-name float x
          void f(out float x) {} => out-never-assigned out float x
          void f(out float x) { x += 0; } => out-never-assigned out float x
          float f(bool b) { if (b) return 1; } => missing-return f(bool b) {
          float f() { switch (1) { case 1: case 2: return; } } => return-value return;
          void f(bool b) { switch (1) { case 1: if (b) break; break; case 2: return 1; } } => return-value return 1;
          void f(out int x) { switch (1) { case 0: x = 1; } } => out-never-assigned out int x
          precision highp float; => precision-statement precision highp float;
          """)
  void refusesAtTheTopLevel(String declarations, String expected) {
    assertEquals(List.of(expected), errors(declarations + MAIN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const float k = pow(-2, 2); float a[int(k)];",
        "const float2x2 m = inverse(float2x2(2, 0, 1, 1)); float a[int(m[1][0] * -2)];",
        "half4 f(half3 c) { return c.rgb1.0g0a; }",
        "float f(float x); float f(float x) { return x; } half f(half x) { return f(float(x)); }",
        "float f() { switch (2) { case 1: return; case 2: return 1; default: return true; } }",
        "void f() { switch (3) { case 1: return 1; } for (int i = 0; i < 0; i++) { return 1; } }",
        "void f(int i) { if (false) { break; } switch (i) { case 0: if (false) continue; } }",
        "float g(); void f() { switch (1) { case 0: g(); case 1: break; case 2: f(); } }",
        "void f() { for (int i = 0; i < 2; i++) { switch (1) { case 1: continue; } } }",
        "void f() { for (float i = 0; float(i) < 2; i++) {} for (int i = 0; -(-i) < 2; i++) {} }",
        "const bool on = true; void f() { for (int i = 0; on && !(i >= 2); i++) {} }",
        "void f() { for (int i = 0; (i < 2 ? true : false) == true; i++) {} }",
        "void f(int n, out float2 v) { for (int i = 0; i < 2; i++) { v[int2(i, n).x] = 1; } }",
        "void f(float x) { const bool nan = x != x; (x > 0 ? x : x) = 1; }",
        "void g(float a[2]) {} void f() { float a[2]; g(float[2](a)); }",
        "void f() { for (int i = 0; i < 2; i++) { i = i; i *= 1; } }",
        "float f(int2 v, float3 w) { return w[v.x0.y]; }",
        "#version 300\nint2 f(int2 v) { return v / (int2(1) & int2(2)); }",
        "float sample = 1; float fma(float a) { return a; }",
        "#version 300\nuint f(uint x) { do { x >>= 1; } while (x > 3); return x; }",
        "\uFEFF// größe\r\nuniform mediump vec2 size;\r\n"
      })
  void accepts(String declarations) {
    assertEquals(List.of(), errors(declarations + MAIN));
  }

  @Test
  void namesTheSkslWayForGlslHabits() {
    assertTrue(
        advice("#define PI 3.14\nfloat f() { return PI; }" + MAIN).contains("`const float PI"));
    assertTrue(
        advice("uniform shader s; half4 main(float2 p) { return texture(s, p); }")
            .contains("image.eval("));
    assertTrue(
        advice("void mainImage(out vec4 c, vec2 p) { c = vec4(1); }")
            .contains("instead of `mainImage`"));
    assertTrue(
        advice("float f() { return g(); } float g() { return 1; }" + MAIN).contains("prototype"));
  }

  @Test
  void warnsOfACommentThatSkiaDoesNotEnd() {
    Analysis analysis = Sksl.LANGUAGE.analyze("/** lost **/ float x; /* found */" + MAIN);
    assertEquals(
        List.of("comment-goes-on"), analysis.diagnostics().stream().map(Diagnostic::code).toList());
  }

  @Test
  void refusesWhatIsTooDeepForSkiaWithOneError() {
    for (String deep :
        List.of("p.x" + " + p.x".repeat(60), "p.x < 0 ? 1 : ".repeat(50_000) + "2")) {
      List<String> errors = errors("half4 main(float2 p) { return half4(" + deep + "); }");
      assertEquals(
          List.of("parse-depth"), errors.stream().map(error -> error.split(" ", -1)[0]).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          a.sksl => half4 main(half4 c) { return c; } => colorFilter
          a.sksl => half4 main(half4 s, half4 d) { return s; } => blender
          a.sksl => void main() { sk_Position = float4(1); } => vertex
          a.sksl => layout(local_size_x = 1) in; void main() {} => compute
          a.sksl => void main() {} => fragment
          A.RTB => void main() {} => blender
          a.rtb => void main() {} // Kind=COMPUTE => compute
          a.agsl => float x; => shader
          """)
  void findsTheKindOfAProgram(String file, String source, String kind) {
    assertEquals(
        kind,
        Sksl.LANGUAGE.analyze(Lines.of(source), new Language.Options(file, null), null).kind());
  }

  @Test
  void completionOffersOnlyWhatTheKindOfProgramHas() {
    Set<String> names =
        Set.of("vec2", "sin", "toLinearSrgb", "sample", "sk_FragCoord", "sk_Position", "eval");
    Function<String, List<String>> offered =
        source ->
            Completion.at(Sksl.LANGUAGE.analyze(source + " }"), source.length())
                .suggestions()
                .stream()
                .map(Completion.Suggestion::label)
                .filter(names::contains)
                .sorted()
                .toList();
    assertEquals(
        List.of("sin", "toLinearSrgb", "vec2"), offered.apply("half4 main(float2 p) { return "));
    assertEquals(
        List.of("sample", "sin", "sk_FragCoord"), offered.apply("void main() { sk_FragColor = "));
  }

  @Test
  void describesEveryBuiltIn() {
    for (String name : SkslIntrinsics.TABLE.functionNames()) {
      SkslIntrinsics.TABLE
          .overloads(name)
          .forEach(overload -> assertTrue(overload.description().endsWith("."), name));
    }
    Set<String> words = Sksl.LANGUAGE.words().stream().map(Word::name).collect(Collectors.toSet());
    assertTrue(words.containsAll(SkslTypes.all().keySet()));
    for (ProgramKind kind : ProgramKind.values()) {
      BuiltinVariables.of(kind)
          .forEach(variable -> assertTrue(words.contains(variable.name()), variable.name()));
    }
  }

  private static List<String> errors(String source) {
    return Marked.errors(Sksl.LANGUAGE.analyze(source)).stream()
        .map(error -> error.code() + " " + error.span().in(source))
        .toList();
  }

  private static String advice(String source) {
    List<Diagnostic> errors = Marked.errors(Sksl.LANGUAGE.analyze(source));
    assertEquals(1, errors.size(), errors.toString());
    return errors.getFirst().fullMessage();
  }
}
