package dev.shaderlens.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.testing.Marked;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hover, completion and signature help. {@code $0} is the cursor. */
class AssistanceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          fn f(x: f32) { _ = cl$0amp(x, 0, 1); }                 ¦ fn clamp(e: f32, low: f32, high: f32) -> f32
          fn f(x: f32) { _ = cl$0amp(x, 0, 1); }                 ¦ [Specification](https://www.w3.org/TR/WGSL/#clamp)
          fn f() { _ = dp$0dx(                                   ¦ Only in fragment shaders. Needs uniform control flow.
          fn f() { _ = subgroup$0Add(1); }                       ¦ Needs `enable subgroups;`.
          const N = 2 * 21; fn f() { _ = N$0; }                  ¦ const N: abstract-int = 42
          fn f( { } fn g(v: vec3f) { _ = v.x$0y; } ¦ vec2f
          fn f(v: vec3f) { _ = v.xy $0* 2; }                     ¦ vec2f
          fn f(x: f32) { _ = x * $02; }                          ¦ f32 = 2.0
          struct $0S { a: f32, b: vec3f, c: u32 }                ¦ | 0 | `a` | `f32` | 4 | 4 | 12 |
          struct S { a: f32, b: vec3f } fn f(s: S) { _ = s.$0b; } ¦ Offset 16, size 12, alignment 16.
          @group(0) @binding(0) var<storage> $0b: array<vec3f>;  ¦ Size 16 or more, alignment 16, stride 16.
          @$0fragment fn f() {}                                  ¦ entry point of a fragment shader
          @fragment fn f(@builtin($0position) p: vec4f) {}       ¦ the pixel's centre
          var t: texture_storage_2d<$0rg16uint, write>;          ¦ 2 channels of unsigned integers
          var t: $0texel_buffer<r32uint, read>;                  ¦ experimental
          fn f() { $0discard; }                                  ¦ goes on as a helper
          /** Adds <b>[one](x)</b> to `x`. */ fn $0f() {}        ¦ Adds \\<b\\>\\[one\\]\\(x\\)\\</b\\> to `x`\\.
          //sksl⏎half4 main(float2 p) { return half4($0mix(p.x, 1, 0.5)); } ¦ float mix(float
          //sksl⏎// How bright.⏎uniform half gain; half f() { return $0gain; } ¦ How bright
          //sksl⏎const int N = 3 + 4; int f() { return $0N +     ¦ const int N = 7
          //sksl⏎struct $0S { float a; float3 b; };              ¦ | 16 | `b` | `float3` | 12 | 16 | 4 |
          //sksl⏎uniform shader s; half4 main(float2 p) { return s.$0eval(p); } ¦ half4 eval(
          """)
  void hover(String source, String expected) {
    Marked marked = Marked.of(source);
    String shown = Hover.at(marked.analysis(), marked.cursor()).orElseThrow().text().markdown();
    assertTrue(shown.contains(expected), shown);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          struct S { a: f32, b: u32 } fn f(s: S) { s.$0 }        ¦ a b        ¦ sin
          struct S { a: f32, b: u32 } fn f(p: ptr<function, S>) -> u32 { return p.$0⏎} ¦ b a ¦ x
          fn f(v: vec2f) { let a = normalize(v).$0⏎let b = 1; }  ¦ x y xy r   ¦ z
          fn f(first: f32) { let a = 1; let b: f32 = $0 ¦ first a ¦ b
          fn f(v: vec2f) { let a = 1 + v.yx$0; }                 ¦ x y xy yx yxx yxy ¦ z
          fn f(a: f32, b: u32) { let c: f32 = $0 }               ¦ a b        ¦ c let
          fn g(n: u32) {} fn f(b: u32, a: f32) { g($0 }          ¦ b a        ¦ return
          fn f() { { let inner = 1; } let x = 1; $0⏎let later = 2; } ¦ x f    ¦ inner later fn
          struct Own { a: f32 } const K = 1; fn f(x: $0) {}      ¦ Own bool   ¦ K sin
          @$0                                                    ¦ align      ¦ fn
          @fragment fn f(@builtin($0                             ¦ vertex_index ¦ f32
          var<$0                                                 ¦ function   ¦ read
          var<storage, $0> x: f32;                               ¦ read write read_write ¦ storage
          var t: texture_storage_2d<$0                           ¦ rgba8unorm ¦ f32
          enable $0                                              ¦ f16 clip_distances ¦ buffer_view
          const a = 1;⏎$0                                        ¦ alias const ¦ a let
          fn f() { // a $0⏎}                                     ¦ ''         ¦ f
          fn f() { let $0 }                                      ¦ ''         ¦ f
          //sksl⏎struct S { float a; int b; }; int f(S s) { return s.$0 } ¦ b a ¦ x
          //sksl⏎uniform shader image; half4 main(float2 p) { return image.$0 } ¦ eval ¦ x
          //sksl⏎half4 main(float2 p) { half4 c = half4(1); float k = 2; return $0 }⏎float later; ¦ c ¦ later
          //sksl⏎half4 main(float2 p) { return p.$0 }            ¦ x y xy     ¦ z
          """)
  void completion(String source, String first, String absent) {
    Marked marked = Marked.of(source);
    List<String> labels =
        Completion.at(marked.analysis(), marked.cursor()).suggestions().stream()
            .map(Completion.Suggestion::label)
            .toList();
    assertEquals(
        first, labels.stream().limit(first.split(" ", -1).length).collect(Collectors.joining(" ")));
    assertTrue(Collections.disjoint(labels, List.of(absent.split(" ", -1))), labels::toString);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          fn g(a: f32, b: u32) {} fn f() { g(max(1, 2), $0 }     ¦ 1 ¦ b: u32
          struct S { a: f32, b: u32 } const s = S($0);           ¦ 1 ¦ a: f32
          fn f(t: texture_3d<f32>, s: sampler) { _ = textureSample(t, s, $0 } ¦ 2 ¦ coords: vec3<f32>
          fn f(t: texture_depth_cube, s: sampler) { _ = textureSample(t, s, ($0)); } ¦ 1 ¦ coords: vec3<f32>
          //sksl⏎float g(float2 v, float k) { return k; } float g(float3 v, int n) { return 0; } float f(float3 p) { return g(p, $0 } ¦ 1 ¦ int n
          """)
  void signatureHelpNarrowsAsArgumentsAreTyped(String source, int count, String active) {
    Marked marked = Marked.of(source);
    SignatureHelp help = SignatureHelp.at(marked.analysis(), marked.cursor()).orElseThrow();
    SignatureHelp.Signature first = help.signatures().getFirst();
    assertEquals(count, help.signatures().size());
    assertEquals(active, first.parameters().get(help.activeParameter()).in(first.label()));
  }
}
