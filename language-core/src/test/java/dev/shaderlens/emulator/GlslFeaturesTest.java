package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Resource;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.type.TexelFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The parts of SPIR-V that glslang writes and our own compiler does not. */
class GlslFeaturesTest {
  private static final Emulator EMULATOR = new Emulator();

  private static float[] floats(Buffer buffer) {
    float[] floats = new float[buffer.words().length];
    IntStream.range(0, floats.length).forEach(i -> floats[i] = buffer.floatAt(i));
    return floats;
  }

  private static float[] draw(String source, Bindings bindings, Screen screen) {
    Image target = Image.of(TexelFormat.R32FLOAT, screen.width(), screen.height());
    EMULATOR.drawScreen(
        Glslang.shader("frag", "layout(location = 0) out float color;" + source),
        bindings,
        screen,
        List.of(target),
        new Control());
    return floats(target.buffer());
  }

  @Test
  void specialisationSizesWorkgroupsAndArrays() {
    int[] words =
        Glslang.compile(
            "comp",
            """
            layout(local_size_x_id = 0) in;
            layout(constant_id = 1) const int scale = 1;
            layout(binding = 0) buffer Results { int results[]; };
            shared int items[gl_WorkGroupSize.x];
            void main() {
              items[gl_LocalInvocationIndex] = int(gl_GlobalInvocationID.x) * (scale + 1);
              barrier();
              results[gl_GlobalInvocationID.x] = items[items.length() - 1 - gl_LocalInvocationIndex];
            }\
            """);
    Buffer results = new Buffer(24);
    EMULATOR.dispatch(
        Shader.load(words, "main", Map.of(0, 3, 1, 9)),
        new Bindings().bind(0, 0, results),
        2,
        1,
        1,
        new Control());
    assertArrayEquals(new int[] {20, 10, 0, 50, 40, 30}, results.words());
  }

  @Test
  void matricesFollowTheirLayout() {
    Buffer data = Buffer.ofFloats(1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0, 0);
    Shader shader =
        Glslang.shader(
            "comp",
            """
            layout(binding = 0, std430) buffer Data { layout(row_major) mat2x3 byRows; mat3x2 byColumns; };
            layout(push_constant) uniform Push { float factor; };
            void main() { byColumns = transpose(byRows) * factor; byRows[1][0] = inverse(mat2(byRows))[0][1]; }\
            """);
    EMULATOR.dispatch(
        shader,
        new Bindings().bind(0, 0, data).pushConstants(Buffer.ofFloats(10)),
        1,
        1,
        1,
        new Control());
    assertArrayEquals(new float[] {1, 1.5f, 3, 4, 5, 6, 10, 20, 30, 40, 50, 60}, floats(data));
  }

  @Test
  void combinedSamplersReadRectanglesWithABorder() {
    Image image = Image.over(Buffer.ofFloats(8, 16), TexelFormat.R32FLOAT, 2, 1, 1);
    Bindings bindings =
        new Bindings()
            .bind(
                0,
                0,
                new Resource.SampledImage(
                    image, Sampler.of(Sampler.Filter.LINEAR, Sampler.Address.CLAMP_TO_BORDER)));
    assertArrayEquals(
        new float[] {0, 4, 12, 8, 0},
        draw(
            "layout(binding = 0) uniform sampler2DRect image; void main() { color = texture(image,"
                + " gl_FragCoord.xy - vec2(1.5, 0)).r; }",
            bindings,
            Screen.whole(5, 1)));
  }

  @Test
  void aKillInACalleeStopsWrites() {
    Buffer count = new Buffer(4);
    assertArrayEquals(
        new float[] {1, 0, 1, 0, 1},
        draw(
            """
            layout(binding = 0) buffer Count { int count; };
            void dropOdd() { if (int(gl_FragCoord.x) % 2 == 1) discard; }
            void main() { dropOdd(); atomicAdd(count, 1); color = 1.0; }\
            """,
            new Bindings().bind(0, 0, count), Screen.whole(5, 1)));
    assertEquals(3, count.words()[0]);
  }

  @Test
  void coarseBlocksTakeTheColourOfTheirMiddleAndStayInTheArea() {
    Screen screen = Screen.whole(8, 1).input(0, Screen.Gradient.U).coarse(2).within(1, 0, 4, 1);
    assertArrayEquals(
        new float[] {0, 1, 3, 3, 5, 0, 0, 0},
        draw(
            "layout(location = 0) in float u; void main() { color = 8.0 * u; }",
            new Bindings(),
            screen));
  }

  @Test
  void trianglesThatShareEdgesCoverEachPixelOnce() {
    Shader vertex =
        Glslang.shader(
            "vert",
            """
            void main() {
              float angle = float(gl_VertexIndex) * 0.8975979;
              gl_Position = gl_VertexIndex == 7 ? vec4(0.1, 0.1, 0, 1) : vec4(3.0 * cos(angle), 3.0 * sin(angle), 0, 1) * float(gl_VertexIndex + 1);
            }\
            """);
    Shader fragment =
        Glslang.shader(
            "frag",
            """
            layout(binding = 0, r32i) uniform iimage2D counts;
            void main() { imageAtomicAdd(counts, ivec2(gl_FragCoord.xy), 1); }\
            """);
    Image counts = Image.of(TexelFormat.R32SINT, 50, 30);
    Mesh fan =
        Mesh.of(8)
            .indexed(IntStream.range(0, 7).flatMap(i -> IntStream.of(7, i, (i + 1) % 7)).toArray());
    EMULATOR.drawMesh(
        vertex,
        fragment,
        new Bindings().bind(0, 0, counts),
        fan,
        List.of(Image.of(TexelFormat.R8UNORM, 50, 30)),
        new Control());
    assertEquals(List.of(1), Arrays.stream(counts.buffer().words()).distinct().boxed().toList());
  }

  @Test
  void lanesBeyondTheScreenDoNotLoopForEver() {
    assertArrayEquals(
        new float[] {4, 3, 2, 1},
        draw(
            "void main() { color = 0.0; for (float x = gl_FragCoord.x; x != 4.5; x++) color++; }",
            new Bindings(),
            Screen.whole(4, 1)));
  }
}
