package dev.shaderlens.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.inspect.Inspector;
import dev.shaderlens.emulator.inspect.Trace;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TestImage;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.wgsl.Wgsl;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
  private static final Emulator EMULATOR = new Emulator();
  private static final String MAIN =
      "@fragment fn main(@builtin(position) p: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f"
          + " ";

  private static Scene scene(String source) {
    return new Scene(Wgsl.LANGUAGE.analyze(source), Settings.DEFAULT);
  }

  private static Picture draw(Scene scene, Inputs inputs) {
    Picture picture = new Picture(20, 10);
    scene.check(inputs);
    scene.draw(EMULATOR, inputs, picture, new Control());
    return picture;
  }

  private static List<Integer> pixel(Picture picture, int x, int y) {
    return IntStream.range(0, 4).mapToObj(channel -> picture.channel(x, y, channel)).toList();
  }

  private static long covered(Picture picture) {
    return Arrays.stream(picture.pixels()).filter(pixel -> pixel != 0).count();
  }

  @Test
  void aFragmentShaderCoversTheScreenFromTheTopLeft() {
    Picture picture =
        draw(scene(MAIN + "{ return vec4f(uv, (p.xy - 0.5) / 255); }"), Inputs.DEFAULT);
    assertEquals(List.of(6, 13, 0, 0), pixel(picture, 0, 0));
    assertEquals(List.of(249, 242, 19, 9), pixel(picture, 19, 9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          time: f32           | vec4f(u.time)                       | 3, 3, 3, 3
          u_time: f32         | vec4f(u.u_time)                     | 3, 3, 3, 3
          iFrame: i32         | vec4f(f32(u.iFrame))                | 7, 7, 7, 7
          iResolution: vec3f  | vec4f(u.iResolution, 0)             | 20, 10, 1, 0
          size: vec2u         | vec4f(vec2f(u.size), 0, 0)          | 20, 10, 0, 0
          pointer: vec2f      | vec4f(u.pointer, 0, 0)              | 4, 5, 0, 0
          view: mat3x2f       | vec4f(u.view[0], u.view[1]) * 9     | 9, 0, 0, 9
          """)
  void uniformsAreRecognisedByName(String member, String value, String expected) {
    Scene scene =
        scene(
            "struct U { "
                + member
                + " } @group(0) @binding(0) var<uniform> u: U;"
                + MAIN
                + "{ return "
                + value
                + " / 255; }");
    Inputs inputs = new Inputs(3, 7, List.of(4.0, 5.0), Map.of(), Map.of(), null, 1);
    assertEquals("[" + expected + "]", pixel(draw(scene, inputs), 0, 0).toString());
  }

  @Test
  void controlsAreListedAndCanBeSet() {
    Scene scene =
        scene(
            """
            struct Light { color: vec3f, power: f32 }
            struct U { time: f32, lights: array<Light, 2> }
            @group(0) @binding(0) var<uniform> u: U;
            @group(0) @binding(1) var photo: texture_2d<f32>;
            override gain: f32;
            """
                + MAIN
                + "{ return vec4f(u.lights[1].color * gain, textureLoad(photo, vec2(0), 0).r); }");
    assertEquals(
        List.of(
            "u.time TIME",
            "u.lights[0].color COLOR",
            "u.lights[0].power OTHER",
            "u.lights[1].color COLOR",
            "u.lights[1].power OTHER"),
        scene.uniforms().stream()
            .map(uniform -> uniform.name() + " " + uniform.meaning())
            .toList());
    assertEquals(List.of("photo"), scene.textures());
    assertEquals(1, scene.overrides().get("gain").number());
    Picture photo = new Picture(1, 1);
    photo.pixels()[0] = 99;
    Inputs inputs =
        Inputs.DEFAULT
            .withUniforms(Map.of("lights[1].color", List.of(0.0, 1.0, 0.2)))
            .withTextures(Map.of("photo", photo));
    assertEquals(List.of(0, 255, 51, 99), pixel(draw(scene, inputs), 3, 3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1d<f32>              | textureSample(t, s, uv.x)
          2d<u32>              | vec4f(textureLoad(t, vec2u(p.xy), 0)) / 255
          2d<i32>              | vec4f(textureLoad(t, vec2u(p.xy), 0)) / 255
          2d_array<f32>        | textureSample(t, s, uv, 1)
          3d<f32>              | textureSample(t, s, uv.xyx)
          cube<f32>            | textureSample(t, s, vec3f(uv - 0.5, 0.5))
          cube_array<f32>      | textureSample(t, s, vec3f(uv - 0.5, 0.5), 0)
          depth_2d             | vec4f(textureSample(t, s, uv))
          multisampled_2d<f32> | textureLoad(t, vec2u(p.xy), textureNumSamples(t) - 1)
          depth_multisampled_2d | vec4f(textureLoad(t, vec2u(p.xy), 1))
          external             | textureSampleBaseClampToEdge(t, s, uv)
          storage_2d<rgba16float, read> | textureLoad(t, vec2u(p.xy))
          """)
  void everyKindOfTextureStartsAsTheTestImage(String type, String value) {
    Scene scene =
        scene(
            "@group(0) @binding(0) var t: texture_"
                + type
                + "; @group(0) @binding(1) var s: sampler;"
                + MAIN
                + "{ return "
                + value
                + "; }");
    Picture picture = draw(scene, Inputs.DEFAULT);
    assertEquals(200, covered(picture));
    assertTrue(Arrays.stream(picture.pixels()).distinct().count() > 10);
    if (value.contains("textureLoad")) {
      assertEquals(TestImage.of(20, 10).channel(13, 4, 0), picture.channel(13, 4, 0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1)                                          | TRIANGLE  | 100
          vec2f(-1, -1), vec2f(1, -1), vec2f(-1, 1), vec2f(1)                                | STRIP     | 200
          vec2f(-1, -1), vec2f(0, -1), vec2f(-1, 1), vec2f(-1, 1), vec2f(0, -1), vec2f(0, 1) | TRIANGLES | 100
          """)
  void aVertexShaderWithoutInputsDrawsItsOwnTable(String corners, Geometry geometry, int pixels) {
    Scene scene =
        scene(
            "@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return"
                + " vec4f(array("
                + corners
                + ")[i], 0, 1); }"
                + "@fragment fn fs() -> @location(0) vec4f { return vec4f(1); }");
    assertEquals(geometry, scene.geometries().getFirst());
    assertEquals(pixels, covered(draw(scene, Inputs.DEFAULT)));
  }

  @Test
  void aVertexShaderWithInputsGetsAMesh() {
    Scene scene =
        scene(
            """
            @group(0) @binding(0) var<uniform> camera: mat4x4f;
            struct V { @builtin(position) p: vec4f, @location(0) n: vec3f }
            @vertex fn vs(@location(0) normal: vec3f, @location(1) position: vec3f) -> V { return V(camera * vec4f(position, 1), normal); }
            @fragment fn fs(v: V) -> @location(0) vec4f { return vec4f(abs(v.n), 1); }
            """);
    assertEquals(Math.PI * 8 * 4, (double) covered(draw(scene, Inputs.DEFAULT)), 5);
    Picture cube = draw(scene, Inputs.DEFAULT.withGeometry(Geometry.CUBE));
    assertEquals(50, covered(cube));
    assertEquals(List.of(0, 0, 255, 255), pixel(cube, 10, 5));
    assertEquals(200, covered(draw(scene, Inputs.DEFAULT.withGeometry(Geometry.QUAD))));
  }

  @Test
  void aComputeShaderShowsTheTextureThatItWrites() {
    Scene scene =
        scene(
            "@group(0) @binding(0) var t: texture_storage_2d<rgba16float, write>;@compute"
                + " @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {"
                + " textureStore(t, id.xy, vec4f(vec3f(id) / 255, 2)); }");
    assertEquals(List.of(19, 9, 0, 255), pixel(draw(scene, Inputs.DEFAULT), 19, 9));
  }

  @Test
  void anEndlessLoopIsStoppedAtItsLine() {
    String source =
        MAIN + "{\n  var x = uv.x;\n  while x < 2 { x = fract(x + 0.1); }\n  return vec4f(x);\n}";
    Scene scene = scene(source);
    CompileException stopped =
        assertThrows(
            CompileException.class,
            () ->
                scene.draw(
                    EMULATOR,
                    Inputs.DEFAULT,
                    new Picture(4, 4),
                    new Control(Duration.ofMillis(300))));
    assertEquals("while x < 2 { x = fract(x + 0.1); }", stopped.diagnostic().span().in(source));
  }

  @Test
  void theInspectorSeesTheValuesOfOnePixel() {
    Scene scene =
        scene(
            """
            fn twice(x: f32) -> f32 {
              return x * 2;
            }
            @fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
              let column = floor(p.x);
              var sum = 1.0;
              if column > 5 {
                sum = twice(column);
              } else {
                sum = 0;
              }
              return vec4f(sum);
            }
            """);
    Trace trace =
        Inspector.trace(
            scene.shader(),
            7,
            3,
            probed ->
                scene.drawVariant(
                    probed, EMULATOR, Inputs.DEFAULT, new Picture(20, 10).image(), new Control()));
    assertEquals(
        List.of(
            "5: column [7.0]",
            "6: sum [1.0]",
            "1: x [7.0]",
            "2: return [14.0]",
            "8: sum [14.0]",
            "12: return [14.0, 14.0, 14.0, 14.0]"),
        trace.values().stream()
            .filter(value -> value.line() != 4)
            .map(value -> value.line() + ": " + value.name() + " " + value.numbers())
            .toList());
    assertFalse(trace.linesReached().contains(10));
  }

  @Test
  void aCancelledFrameStops() {
    Control control = new Control();
    control.cancel();
    Scene scene =
        scene(MAIN + "{ var x = uv.x; while x < 2 { x = fract(x + 0.1); } return vec4f(x); }");
    assertThrows(
        CancellationException.class,
        () -> scene.draw(EMULATOR, Inputs.DEFAULT, new Picture(4, 4), control));
  }
}
