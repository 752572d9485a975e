package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Lines;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** wgpu's extensions are checked where they are called for, and refused elsewhere. */
class WgpuTest {
  private static final PipelineOptions DEFAULTS = new PipelineOptions(Set.of(), Map.of());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fn f(a: u32) -> u64 { return (u64(a) << 40u) | max(0xffffffffffffffffLU, 1); }",
        "const big = 1LU << 63u; const_assert big > 1 && max(big, 1) == big && f32(big) > 0;",
        "const_assert (1LU << 63u) >> 62u == 2; fn f(a: u64) -> u32 { return «a»; }",
        "@group(0) @binding(0) var t: binding_array<texture_2d<f32>, 4>; fn f(i: u32) -> vec2u { _"
            + " = textureDimensions(«t»); return textureDimensions(t[i]); }",
        "struct S { a: array<f32> } @group(0) @binding(0) var<storage> b: binding_array<S>; fn f()"
            + " -> f32 { return b[1].a[2]; } alias A = binding_array<«f32»>;",
        "@group(0) @binding(0) var t: texture_storage_2d<r64uint, atomic>; fn f() {"
            + " textureAtomicMax(t, vec2(0), 1LU); textureAtomicMax(t, vec2(0), «1u»); }",
        "@group(0) @binding(0) var s: acceleration_structure; fn f() -> f32 { var q: ray_query;"
            + " rayQueryInitialize(&q, s, RayDesc(RAY_FLAG_NONE, 255, 0, 1, vec3f(), vec3f())); _ ="
            + " rayQueryGetCommittedIntersection(&q).«distance»; return"
            + " rayQueryGetCommittedIntersection(&q).t; }",
        "var<workgroup> a: atomic<u32>; const big: f32 = 3.40282347e38; fn f() -> f32 { a = 1;"
            + " return bitcast<f32>(0x7f800000u); }",
        "const big = 1e300lf * 2; const_assert 0.1lf != f64(0.1f); fn f(a: vec2<f64>) -> f32 { _ ="
            + " bitcast<u64>(big); return «sqrt(a.x) + 1»; }",
        "@fragment @early_depth_test(force) fn f(@builtin(view_index) view: i32) {}",
        "@compute @workgroup_size(1) fn f() { subgroupBarrier(); }",
        "struct S { @location(0) a: f32, «@location(0) b: f32», «@location(1) m: mat2x2f» }"
            + " @fragment fn f(s: S) {} fn g() { sin(1); cos(1); }",
        "fn f(a: bool) -> f32 { if a { discard; } «}» fn g() -> f32 { discard; }",
        "@vertex fn f() -> @builtin(position) vec4f { return vec4f(«subgroupAdd(1u)»); }",
      })
  void extensionsAreTypeChecked(String source) {
    Marked marked = Marked.of(source.replace("LU", "lu"));
    Analysis analysis = forWgpu(marked.text());
    assertEquals(
        marked.spans(),
        Marked.errors(analysis).stream().map(Diagnostic::span).toList(),
        Marked.describeErrors(analysis));
    assertTrue(
        Marked.errors(marked.analysis()).size() > marked.spans().size(),
        "Plain WGSL must refuse it");
  }

  /** naga 27 accepts each of these, and Tint none. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "struct P { a: array<f32, 4> } var<push_constant> p: P; @fragment fn f() { _ = p.a[1]; }",
        "@compute @workgroup_size(8) fn f(@builtin(local_invocation_index) i: u32) { if i > 3 {"
            + " return; } workgroupBarrier(); }",
        "@fragment fn f(@builtin(primitive_index) i: u32) {}",
        "@fragment fn f(@location(0) i: u32) {}",
        "const a = 1 | 2 ^ 3 & 5; const b = 1 + 1 << 2; const_assert a == 3 && b == 8 || false;"
            + " @fragment fn f() { _ = a > 1 & b > 2; }",
        "@compute @workgroup_size(1) fn f() { _ = subgroupBallot(); }",
        "fn swap(a: ptr<function, f32>, b: ptr<function, f32>) { let t = *a; *a = *b; *b = t; }"
            + " @fragment fn f() { var x = array(1f, 2f); swap(&x[0], &x[1]); }",
        "@group(0) @binding(0) var<storage, read_write> n: atomic<u32>; @vertex fn f() ->"
            + " @builtin(position) vec4f { atomicAdd(&n, 1); return vec4f(); }",
        "struct S { n: atomic<u32>, a: f32 } @group(0) @binding(0) var<storage> s: S; @fragment fn"
            + " f() { _ = s.a; _ = atomicLoad(&s.n); }",
        "struct S { @location(0) m: mat4x4f, @location(0) a: f32 } @group(0) @binding(0)"
            + " var<uniform> s: S; @fragment fn f() { _ = s.a; }",
        "@fragment fn f(@builtin(sample_index) i: u32) -> @location(0) vec4f { return vec4f(i); }",
        "@fragment fn f(@location(0) a: f32) -> @location(0) vec4f { if a > 0 { return vec4f(1); }"
            + " else { discard; } }",
        "@fragment fn f(@location(0) a: f32) { sin(a); }",
      })
  void habitsThatWgpuAllowsCompile(String source) {
    Analysis analysis = forWgpu(source);
    assertFalse(analysis.hasErrors(), Marked.describeErrors(analysis));
    assertEquals(1, ShaderCompiler.lower(analysis, DEFAULTS).entries().size());
    assertTrue(Marked.of(source).analysis().hasErrors(), "Plain WGSL must refuse it");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@fragment @«early_depth_test»(force) fn f() {}",
        "@fragment fn f(@builtin(«view_index») view: u32) {}",
        "@compute @workgroup_size(1) fn f() { «subgroupBarrier»(); }",
        "@fragment fn f() { _ = «1lf»; }",
      })
  void whatIsOnlyCheckedIsNotCompiled(String source) {
    Marked marked = Marked.of(source);
    CompileException refusal =
        assertThrows(
            CompileException.class, () -> ShaderCompiler.lower(forWgpu(marked.text()), DEFAULTS));
    assertEquals("not-in-target", refusal.diagnostic().code());
    assertEquals(marked.spans().getFirst(), refusal.diagnostic().span());
  }

  private static Analysis forWgpu(String source) {
    return Wgsl.LANGUAGE.analyze(Lines.of(source), new Language.Options("", Wgsl.WGPU), null);
  }

  @Test
  void anEnableCallsForThemAndCompilingIsRefusedInPlace() {
    Marked marked =
        Marked.of(
            "enable wgpu_binding_array; @group(0) @binding(0) var t:"
                + " binding_array<texture_2d<f32>>; @fragment fn f() { _ ="
                + " textureDimensions(«t»[0]); }");
    assertFalse(marked.analysis().hasErrors());
    CompileException refusal =
        assertThrows(
            CompileException.class, () -> ShaderCompiler.lower(marked.analysis(), DEFAULTS));
    assertEquals(marked.spans().getFirst(), refusal.diagnostic().span());
  }
}
