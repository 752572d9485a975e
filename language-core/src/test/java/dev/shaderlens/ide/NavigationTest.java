package dev.shaderlens.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.testing.Marked;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding and renaming symbols. {@code $0} is the cursor, and {@code «…»} what is found. */
class NavigationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn f() { _ = $0«K»; { let K = «K»; _ = K; } } const «K» = 1;",
        "fn f(«x»: f32) { _ = «x$0» + ; } fn g(x: f32) {}",
        "struct S { «a»: f32 } struct T { a: f32 } fn f(s: S, t: T) { _ = s.$0«a» + t.a; }",
        "fn $0«g»(a: , b) {} fn f() { «g»(); }",
        "//sksl⏎float «g»(float x); float g(int x) { return 0; } float f() { return $0«g»(1.0); }"
            + " float «g»(float y) { return y; }",
        "//sksl⏎struct «S» { float a; }; float f($0«S» s) { «S» t = «S»(1); return s.a + ; }",
      })
  void occurrences(String source) {
    Marked marked = Marked.of(source);
    assertEquals(
        marked.spans(),
        Symbols.occurrences(marked.analysis(), marked.cursor()).stream()
            .map(Symbols.Occurrence::span)
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn f() { $0g(); } fn «g»() {}",
        "fn f() { let x = 1; { let «x» = x; _ = x$0 } }",
        "//sksl⏎float g(); float f() { return $0g(); } float «g»() { return 1; }",
      })
  void definition(String source) {
    Marked marked = Marked.of(source);
    assertEquals(
        marked.spans().getFirst(),
        Symbols.definition(marked.analysis(), marked.cursor()).orElseThrow().name());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "struct «S» { a: f32 } var<private> $0all: array<S, 2>;",
        "//sksl⏎struct «S» { float a; }; S $0all[2];"
      })
  void typeDefinition(String source) {
    Marked marked = Marked.of(source);
    assertEquals(
        marked.spans().getFirst(),
        Symbols.typeDefinition(marked.analysis(), marked.cursor()).orElseThrow().name());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn $0g() {} fn f() { «g»(); «g»( }",
        "//sksl⏎void $0g() {} void f() { «g»(); «g»(); }",
      })
  void callHierarchy(String source) {
    Marked marked = Marked.of(source);
    CallHierarchy.Calls callers =
        CallHierarchy.incoming(marked.analysis(), marked.cursor()).getFirst();
    CallHierarchy.Calls callees =
        CallHierarchy.outgoing(marked.analysis(), callers.function().nameSpan().start()).getFirst();
    assertEquals(
        List.of("f", marked.spans(), "g", marked.spans()),
        List.of(
            callers.function().name(),
            callers.sites(),
            callees.function().name(),
            callees.sites()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          const $0a = 1;                                          ¦ target ¦ reserved
          const $0a = 1;                                          ¦ 2x     ¦ reserved
          const $0a = 1; const b = 2;                             ¦ b      ¦ clash
          const $0a = 1; fn f() { let b = 2; _ = a + b; }         ¦ b      ¦ clash
          const a = 1; fn f() { let $0b = 2; _ = a; }             ¦ a      ¦ clash
          fn $0g(x: f32) -> f32 { return x; } fn f() { _ = sin(1.0); } ¦ sin ¦ clash
          const a = $0sin(1);                                     ¦ b      ¦ built in
          //sksl⏎float f(float $0x) { return x; }                 ¦ half   ¦ reserved
          //sksl⏎uniform float k; float f(float $0x) { return x * k; } ¦ k ¦ clash
          //sksl⏎half4 $0main(float2 p) { return half4(1); }      ¦ paint  ¦ clash
          """)
  void renameRefuses(String source, String name, String reason) {
    Marked marked = Marked.of(source);
    var refusal =
        assertThrows(
            Rename.Refusal.class, () -> Rename.edits(marked.analysis(), marked.cursor(), name));
    assertTrue(refusal.getMessage().contains(reason), refusal::getMessage);
  }
}
