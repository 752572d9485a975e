package dev.shaderlens.spirv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.ir.IrModule;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.TexelFormat;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SpirvWriterTest {
  private static final String OUT =
      "@group(0) @binding(0) var<storage, read_write> out: array<f32>;\n";
  private static final String MAIN =
      "@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) ";

  /** Features that the corpora have little of. */
  static Stream<String> programs() {
    return Stream.of(
        OUT
            + "struct S { m: mat3x2f, a: array<f32, 3>, n: array<mat2x2f, 2> } @group(0)"
            + " @binding(1) var<uniform> u: S;"
            + MAIN
            + "{ let all = u; out[i] = all.a[i] + u.n[i][i].y + u.m[i][i]; }",
        OUT
            + "struct S { m: mat2x2f, v: vec3f } var<immediate> c: S;"
            + MAIN
            + "{ let all = c; out[i] = all.m[i].x + c.v.y; }",
        "enable f16;"
            + OUT
            + "var<workgroup> b: buffer<64>; fn f(p: ptr<workgroup, buffer>) -> u32 { return"
            + " bufferLength(p); }"
            + MAIN
            + "{ *bufferView<vec3h>(&b, 8 * i) = vec3h(); out[i] ="
            + " (*bufferArrayView<array<f32>>(&b, 4, 16))[f(&b)]; }",
        OUT
            + "@compute @workgroup_size(2, 3) fn main(@builtin(global_invocation_index) i: u32,"
            + " @builtin(workgroup_index) w: u32,@builtin(num_workgroups) n: vec3u) { out[i] ="
            + " f32(w + n.x); }",
        OUT + MAIN + "{ var v = vec4f(); v.zx = vec2f(1); v.wzy[i] += 2; out[i] = v.x; }",
        OUT
            + MAIN
            + "{ loop { { break; } let x = out[0]; continuing { break if x > 1; } } switch i {"
            + " default { return; } } }",
        "enable f16, dual_source_blending; struct O { @location(0) @blend_src(0) a: vec4h,"
            + " @location(0) @blend_src(1) b: vec4h,@builtin(sample_mask) m: u32 } @fragment fn"
            + " main(@builtin(sample_mask) m: u32, @location(1) @interpolate(linear, sample) h:"
            + " f16) -> O { if m == 0 { discard; } return O(vec4h(h), vec4h(), m); }");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void isValidAndItsTextAssembles(String source) {
    int[] spirv = SpirvWriter.writeWithDebugInformation(Shaders.lower(source), "a \"b\".wgsl");
    Shaders.assertValid(spirv);
    assertAssembles(spirv);
  }

  @Test
  void everyTexelFormatMakesAValidTexelBufferAndImage() {
    StringBuilder source = new StringBuilder("requires texel_buffers;");
    StringBuilder body = new StringBuilder();
    for (TexelFormat format : EnumSet.complementOf(EnumSet.of(TexelFormat.R64UINT))) {
      String group = "@group(" + format.ordinal() + ") ";
      source.append(
          group
              + "@binding(0) var image_"
              + format
              + ": texture_storage_2d<"
              + format
              + ", write>;\n");
      source.append(
          group
              + "@binding(1) var buffer_"
              + format
              + ": texel_buffer<"
              + format
              + ", read_write>;\n");
      source.append(
          group + "@binding(2) var input_" + format + ": texel_buffer<" + format + ", read>;\n");
      body.append(
          "textureStore(image_F, vec2(i), textureLoad(buffer_F, i));"
              .replace("F", format.toString()));
      body.append(
          "textureStore(buffer_F, textureDimensions(input_F), textureLoad(input_F, i));"
              .replace("F", format.toString()));
    }
    int[] spirv = SpirvWriter.write(Shaders.lower(source + MAIN + "{" + body + "}"));
    Shaders.assertValid(spirv);
    assertAssembles(spirv);
    assertTrue(Disassembler.print(spirv).contains("OpTypeImage %f32 Buffer 0 0 0 2 Rgba16Snorm"));
  }

  @Test
  void debugInformationNamesEachLetOnItsLine() {
    IrModule module =
        Shaders.lower(
            """
            @fragment fn main(@location(0) x: f32) -> @location(0) f32 {
              let same = x;
              var sum = 1.0;
              loop {
                if sum > same { return sum; }
                sum += 1;
              }
            }
            """);
    String text =
        Disassembler.print(SpirvWriter.writeWithDebugInformation(module, "a.wgsl"))
            .replaceAll("(?m)^ +", "")
            .replaceAll("%\\d+|_\\d{2,}", "");
    assertTrue(
        text.contains(
            "OpLine  2 3\n%same = OpCopyObject %f32 %x\nOpLine  3 3\nOpStore %sum %f32_1\n"),
        text);
    assertTrue(text.contains("OpLine  4 3\nOpLoopMerge"), text);
    assertTrue(text.contains("OpLine  5 21\n = OpLoad %f32 %sum\nOpReturnValue"), text);
    assertTrue(text.contains("OpLine  1 32\n%x = OpFunctionParameter"), text);
    assertFalse(
        Disassembler.print(SpirvWriter.write(module)).matches("(?s).*Op(Name|Line|CopyObject).*"));
  }

  /** What {@code spirv-as} makes of the text must be the same instructions. */
  static void assertAssembles(int[] spirv) {
    int[] again =
        Shaders.withFile(
            new byte[0],
            file -> {
              Outside.Result result =
                  Outside.run(
                      Disassembler.print(spirv),
                      Outside.program("spirv-as"),
                      "--target-env",
                      "vulkan1.1",
                      "-",
                      "-o",
                      file);
              assertEquals(0, result.status(), result.err());
              return Shaders.words(file);
            });
    assertEquals(spirv.length, again.length);
    Shaders.assertValid(again);
  }
}
