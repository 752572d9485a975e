package dev.shaderlens.hlsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HlslWriterTest {
  /** The HLSL of a function {@code f} that takes an index, and of what it needs. */
  private static String hlsl(String source) {
    String hlsl = HlslWriter.write(Shaders.lower(source + " @fragment fn main() { f(1); }"));
    return hlsl.substring(0, hlsl.indexOf("void main_1()")).replaceAll("\n+", "\n");
  }

  private static String uniform(String type, String body) {
    return hlsl(
        "@group(0) @binding(0) var<uniform> v: " + type + "; fn f(i: u32) { " + body + " }");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 42})
  void anArrayOfAnyLengthLoadsThroughOneLoop(int length) {
    assertEquals(
        """
        cbuffer v_buffer : register(b0) {
          uint4 v[N];
        };
        typedef float3 float3_N[N];
        struct zero_float3_N {
          float3 value[N];
        };
        float3_N load_v_array_vec3f_N(uint offset) {
          float3 result[N] = ((zero_float3_N)0).value;
          for (uint i = 0u; i < Nu; i = i + 1u) {
            uint v1 = i;
            result[v1] = asfloat(v[(offset + v1 * 16u) / 16u].xyz);
          }
          return result;
        }
        void f(uint i) {
          float3 whole[N] = load_v_array_vec3f_N(0u);
          float3 again[N] = load_v_array_vec3f_N(0u);
          float3 one = asfloat(v[3].xyz);
        }
        """
            .replace("N", String.valueOf(length)),
        uniform("array<vec3f, " + length + ">", "let whole = v; let again = v; let one = v[3];"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | 3 | 2 | v[offset / 16u].xyz, v[(offset + 16u) / 16u].xyz | v[1].xyz
          3 | 3 | 3 | v[offset / 16u].xyz, v[(offset + 16u) / 16u].xyz, v[(offset + 32u) / 16u].xyz | v[1].xyz
          4 | 3 | 4 | v[offset / 16u].xyz, v[(offset + 16u) / 16u].xyz, v[(offset + 32u) / 16u].xyz, v[(offset + 48u) / 16u].xyz | v[1].xyz
          2 | 4 | 2 | v[offset / 16u], v[(offset + 16u) / 16u] | v[1]
          3 | 4 | 3 | v[offset / 16u], v[(offset + 16u) / 16u], v[(offset + 32u) / 16u] | v[1]
          4 | 4 | 4 | v[offset / 16u], v[(offset + 16u) / 16u], v[(offset + 32u) / 16u], v[(offset + 48u) / 16u] | v[1]
          2 | 2 | 1 | offset % 16u == 0u ? v1.xy : v1.zw, v2 % 16u == 0u ? v3.xy : v3.zw | v[0].zw
          3 | 2 | 2 | offset % 16u == 0u ? v1.xy : v1.zw, v2 % 16u == 0u ? v3.xy : v3.zw, v4 % 16u == 0u ? v5.xy : v5.zw | v[0].zw
          4 | 2 | 2 | offset % 16u == 0u ? v1.xy : v1.zw, v2 % 16u == 0u ? v3.xy : v3.zw, v4 % 16u == 0u ? v5.xy : v5.zw, v6 % 16u == 0u ? v7.xy : v7.zw | v[0].zw
          """)
  void aMatrixLoadsColumnByColumn(int columns, int rows, int words, String loads, String second) {
    String shape = columns + "x" + rows;
    String hlsl = uniform("mat" + shape + "f", "let whole = v; let column = v[1];");
    assertTrue(hlsl.contains("uint4 v[" + words + "];"), hlsl);
    assertTrue(
        hlsl.contains("float" + shape + "(asfloat(" + loads.replace(", ", "), asfloat(") + "));"),
        hlsl);
    assertTrue(hlsl.contains("float" + shape + " whole = load_v_mat" + shape + "f(0u);"), hlsl);
    assertTrue(hlsl.contains("float" + rows + " column = asfloat(" + second + ");"), hlsl);
  }

  @Test
  void narrowColumnsShareARow() {
    assertEquals(
        """
        cbuffer v_buffer : register(b0) {
          uint4 v[1];
        };
        float2x2 load_v_mat2x2f(uint offset) {
          uint4 v1 = v[offset / 16u];
          uint v2 = offset + 8u;
          uint4 v3 = v[v2 / 16u];
          return float2x2(asfloat(offset % 16u == 0u ? v1.xy : v1.zw), asfloat(v2 % 16u == 0u ? v3.xy : v3.zw));
        }
        void f(uint i) {
          float2 moved = mul(float2(1.0f, 2.0f), load_v_mat2x2f(0u));
        }
        """,
        uniform("mat2x2f", "let moved = v * vec2f(1, 2);"));
  }

  @Test
  void aStorageBufferIsAddressedByBytes() {
    assertEquals(
        """
        RWByteAddressBuffer b : register(u2, space1);
        // Direct3D's compilers measure a buffer in bytes, but glslang does in words.
        #ifdef GL_GOOGLE_include_directive
        static const uint buffer_unit = 4u;
        #else
        static const uint buffer_unit = 1u;
        #endif
        void store_b_mat2x3f(uint offset, float2x3 value) {
          float3 v1 = value[0];
          b.Store3(offset, asuint(v1));
          float3 v2 = value[1];
          b.Store3(offset + 16u, asuint(v2));
        }
        void f(uint i) {
          store_b_mat2x3f(16u, (float2x3)0.0f);
          uint v1 = 0u;
          b.GetDimensions(v1);
          b.Store(min(i, (v1 * buffer_unit - 48u) / 8u - 1u) * 8u + 52u, b.Load(0u));
        }
        """,
        hlsl(
            "struct P { a: u32, m: mat2x3f, rest: array<vec2u> } @group(1) @binding(2) var<storage,"
                + " read_write> b: P;fn f(i: u32) { b.m = mat2x3f(); b.rest[i].y = b.a; }"));
  }

  @Test
  void aReadIsNotMovedPastAWriteAndReservedWordsAreRenamed() {
    assertEquals(
        """
        static int my_float4 = 0;
        int next() {
          my_float4 = my_float4 + 1;
          return my_float4;
        }
        void f(uint i) {
          int v1 = my_float4;
          int v2 = next();
          int my_lerp = v1 - v2;
        }
        """,
        hlsl(
            "var<private> float4: i32; fn next() -> i32 { float4++; return float4; } fn f(i: u32) {"
                + " let lerp = float4 - next(); }"));
  }

  @Test
  void texelBuffersAreTypedBuffers() {
    String hlsl =
        HlslWriter.write(
            Shaders.lower(
                """
                requires texel_buffers;
                @group(0) @binding(0) var source: texel_buffer<rgba16sint, read>;
                @group(0) @binding(1) var sink: texel_buffer<rgba8unorm, read_write>;
                @compute @workgroup_size(1) fn main() { textureStore(sink, 1, vec4f(textureLoad(source, 2)) + textureLoad(sink, 0)); }
                """));
    assertTrue(
        hlsl.startsWith(
            "Buffer<int4> source : register(t0);\nRWBuffer<unorm float4> sink : register(u1);"),
        hlsl);
    Shaders.assertValid(Shaders.throughGlslang(hlsl, "main", Stage.COMPUTE));
  }

  @Test
  void whatHlslLacksIsAnErrorAtItsEntryPoint() {
    String source =
        "enable subgroups; @compute @workgroup_size(1) fn count(@builtin(num_subgroups) n: u32) {}";
    Diagnostic error =
        assertThrows(CompileException.class, () -> HlslWriter.write(Shaders.lower(source)))
            .diagnostic();
    assertEquals("HLSL cannot express the built-in value `num_subgroups`.", error.message());
    assertEquals("count", error.span().in(source));
  }
}
