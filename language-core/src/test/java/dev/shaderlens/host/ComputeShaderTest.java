package dev.shaderlens.host;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.TexelFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ComputeShaderTest {
  private static final Emulator EMULATOR = new Emulator();

  private static JsonObject run(String source, String buffers) {
    return new ComputeShader(Shaders.lower(source))
        .run(
            EMULATOR,
            JsonParser.parseString(buffers).getAsJsonObject().asMap(),
            List.of(1, 1, 1),
            new Control());
  }

  @Test
  void buffersGoInAndComeOutByType() {
    JsonObject result =
        run(
            """
            enable f16;
            struct Item { at: vec3f, id: i32, weight: f16 }
            struct Items { turn: mat2x2f, items: array<Item> }
            @group(0) @binding(0) var<storage, read_write> data: Items;
            @group(0) @binding(1) var<storage, read_write> ids: array<i32>;
            @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
              if i < arrayLength(&data.items) {
                data.items[i].at = vec3f(data.turn * data.items[i].at.xy, 1 / f32(i));
                data.items[i].weight *= 2;
                ids[i] = -data.items[i].id;
              }
            }
            """,
            "{data: {turn: [0, 1, -1, 0], items: [{at: [1, 2, 3], id: 7}, {weight: 0.25}]}}");
    assertEquals(
        JsonParser.parseString(
            "{data: {turn: [[0, 1], [-1, 0]], items: [{at: [-2, 1, Infinity], id: 7, weight: 0},"
                + " {at: [0, 0, 1], id: 0, weight: 0.5}]}, ids: [-7, 0]}"),
        JsonParser.parseString(result.toString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {b: [1.5]}           | `b` holds `u32`, which 1.5 is not.
          {b: [[1, 2, 3]]}     | `b[0]` holds 2 values, but is given 3.
          {b: [[1, x]]}        | `b[0]` needs a number, not "x".
          {b: {x: 1}}          | `b` is `array<vec2u, 1>`, so it needs a list.
          {c: [1]}             | The shader uses no buffer `c`. It uses `b`.
          """)
  void valuesThatDoNotFitAreExplained(String buffers, String message) {
    String source =
        "@group(0) @binding(0) var<storage> b: array<vec2u>; @compute @workgroup_size(1) fn main()"
            + " { _ = b[0]; }";
    assertEquals(
        message, assertThrows(InputException.class, () -> run(source, buffers)).getMessage());
  }

  /**
   * The host packs and unpacks the texels, so the shader's loads and stores are each checked
   * against it.
   */
  @ParameterizedTest
  @EnumSource(names = "R64UINT", mode = EnumSource.Mode.EXCLUDE)
  void texelBuffersLoadAndStoreEveryFormat(TexelFormat format) {
    List<Double> texel =
        switch (format.encoding()) {
          case UINT -> List.of(200.0, 0.0, 77.0, 2.0);
          case SINT -> List.of(-100.0, 5.0, 127.0, -1.0);
          case UNORM -> List.of(0.2, 1.0, 0.6, 1.0 / 3);
          case SNORM -> List.of(-1.0, 0.5, -0.25, 1.0);
          case FLOAT -> List.of(-1.5, 0.25, 1024.0, 3.0);
          case UFLOAT -> List.of(1.5, 0.25, 1024.0, 1.0);
        };
    List<Double> stored = texel.subList(0, format.channels());
    JsonObject result =
        run(
            """
            requires texel_buffers;
            @group(0) @binding(0) var source: texel_buffer<F, read>;
            @group(0) @binding(1) var sink: texel_buffer<F, read_write>;
            @group(0) @binding(2) var<storage, read_write> loaded: vec4<T>;
            @compute @workgroup_size(1) fn main() {
              loaded = textureLoad(source, 1);
              textureStore(sink, 1, vec4<T>(vec4f(V)));
            }
            """
                .replace("F", format.toString())
                .replace("T", format.shaderType().toString())
                .replace("V", texel.toString().replaceAll("[\\[\\]]", "")),
            "{source: [[0], " + stored + "]}");
    JsonElement written = result.getAsJsonArray("sink").get(1);
    for (int channel = 0; channel < 4; channel++) {
      double expected = channel < stored.size() ? stored.get(channel) : channel == 3 ? 1 : 0;
      assertEquals(expected, result.getAsJsonArray("loaded").get(channel).getAsDouble(), 0.005);
      if (channel < stored.size()) {
        assertEquals(
            expected,
            (stored.size() == 1 ? written : written.getAsJsonArray().get(channel)).getAsDouble(),
            0.005);
      }
    }
  }

  @Test
  void bytesPackedAsSnormLoadAsFloats() {
    Buffer out = new Buffer(16);
    Bindings bindings =
        new Bindings()
            .bind(
                0,
                0,
                Image.texelBuffer(Buffer.ofInts(0x8000_7FFF, 0xC000_0000), TexelFormat.RGBA16SNORM))
            .bind(0, 1, out);
    new ComputeShader(
            Shaders.lower(
                "requires texel_buffers; @group(0) @binding(0) var t: texel_buffer<rgba16snorm,"
                    + " read>;@group(0) @binding(1) var<storage, read_write> out: vec4f; @compute"
                    + " @workgroup_size(1) fn main() { out = textureLoad(t, 0); }"))
        .dispatch(EMULATOR, bindings, List.of(1, 1, 1), new Control());
    assertArrayEquals(
        new float[] {1, -1, 0, -16384f / 32767},
        new float[] {out.floatAt(0), out.floatAt(1), out.floatAt(2), out.floatAt(3)},
        1e-6f);
  }

  @Test
  void bufferViewsSeeTheSameBytes() {
    JsonObject result =
        run(
            """
            enable f16;
            struct Tail { count: u32, rest: array<vec2u> }
            @group(0) @binding(0) var<storage, read_write> b: buffer;
            fn size(p: ptr<storage, buffer, read_write>) -> u32 { return bufferLength(p); }
            @compute @workgroup_size(1) fn main() {
              let tail = bufferArrayView<Tail>(&b, 8, 24);
              tail.count = arrayLength(&tail.rest);
              tail.rest[size(&b)] = vec2(size(&b), 5);
              *bufferView<f16>(&b, 2) = 1;
            }
            """,
            "{b: [1, 0, 0, 0, 0, 0, 0, 0, 9]}");
    assertEquals("[" + 0x3C00_0001 + ",0,2,0,0,0,36,5,9]", result.get("b").toString());
  }

  @Test
  void pointersImmediatesAndLinearIndicesWork() {
    JsonObject result =
        run(
            """
            var<immediate> step: u32;
            @group(0) @binding(0) var<storage, read_write> out: array<vec2u, 4>;
            fn add(p: ptr<storage, vec2u, read_write>, q: ptr<function, u32>) { *q += step; p.yx = vec2(*q, 1); }
            @compute @workgroup_size(2, 2) fn main(@builtin(global_invocation_index) i: u32) {
              var local = array(10u, 20, 30, 40);
              add(&out[3 - i], &local[i]);
              out[3 - i].x += local[i];
            }
            """,
            "{step: 3}");
    assertEquals("[[44,43],[34,33],[24,23],[14,13]]", result.get("out").toString());
  }
}
