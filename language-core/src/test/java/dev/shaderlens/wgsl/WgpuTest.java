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
      })
  void extensionsAreTypeChecked(String source) {
    Marked marked = Marked.of(source.replace("LU", "lu"));
    Analysis analysis =
        Wgsl.LANGUAGE.analyze(Lines.of(marked.text()), new Language.Options("", Wgsl.WGPU), null);
    assertEquals(
        marked.spans(),
        Marked.errors(analysis).stream().map(Diagnostic::span).toList(),
        Marked.describeErrors(analysis));
    assertTrue(
        Marked.errors(marked.analysis()).size() > marked.spans().size(),
        "Plain WGSL must refuse it");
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
            CompileException.class,
            () -> ShaderCompiler.lower(marked.analysis(), new PipelineOptions(Set.of(), Map.of())));
    assertEquals(marked.spans().getFirst(), refusal.diagnostic().span());
  }
}
