package dev.shaderlens.sksl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TestImage;
import dev.shaderlens.lower.Items;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.preview.Uniform;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.spirv.Disassembler;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Pictures;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runtime effects paint what Skia paints. */
class SkslPicturesTest {
  private static final Emulator EMULATOR = new Emulator(Tier.INTERPRETER);
  private static final int GREEN = 0xFF00FF00;
  private static final int SIDE = 96;

  /**
   * What SkiaPictures.java draws: a shader, its uniforms as bits, and which children are shaders.
   */
  private record Job(
      String source, List<Integer> uniforms, List<Boolean> children, String output) {}

  @Test
  void skiasSelfCheckingTestsPaintGreen() throws IOException {
    Map<String, List<Double>> given =
        new Gson()
            .fromJson(
                Files.readString(Outside.shared("corpus/sksl-test-uniforms.json")),
                new TypeToken<>() {});
    List<String> failures =
        Shaders.failures(
            Corpus.cases("sksl-skia").stream().filter(Corpus.Case::green).toList(),
            Corpus.Case::id,
            test -> {
              Scene scene = new Scene(SkslCorpusTest.analyze(test), Settings.DEFAULT);
              Map<String, List<Double>> values = new HashMap<>();
              for (Uniform uniform : scene.uniforms()) {
                List<Double> zeros =
                    Collections.nCopies((int) SkslTypes.slots(uniform.type()), 0.0);
                values.put(
                    uniform.name(),
                    given.getOrDefault(uniform.name().replace("uniforms.", ""), zeros));
              }
              assertArrayEquals(
                  new int[] {GREEN, GREEN, GREEN, GREEN},
                  draw(scene, Inputs.DEFAULT.withUniforms(values), 2, 2).pixels());
            });
    assertEquals("", String.join("\n", failures));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blur", "clouds", "mandelbrot", "plasma", "raymarch"})
  void benchmarksLookLikeSkias(String name, @TempDir Path folder) throws IOException {
    Path shader = Outside.shared("bench/" + name + ".sksl");
    Path png = folder.resolve("skia.png");
    Outside.Result result =
        Outside.run(
            "", Outside.reference("skia"), "render", shader, "--size", "320x180", "-o", png);
    assertEquals(0, result.status(), result.err());
    Scene scene = new Scene(Sksl.LANGUAGE.analyze(Files.readString(shader)), Settings.DEFAULT);
    Pictures.assertAlike(
        Pictures.read(png),
        draw(scene, inputs(scene, Pictures.read(Outside.shared("bench/image.png"))), 320, 180));
  }

  @Test
  void applicationShadersAllRenderAndMostLookLikeSkias(@TempDir Path folder) throws IOException {
    Outside.reference("skia");
    Picture image = TestImage.of(SIDE, SIDE);
    Arrays.setAll(
        image.pixels(),
        i -> i < SIDE * SIDE * 3 / 4 ? image.pixels()[i] : image.pixels()[i] & 0x9FFFFFFF);
    Path imageFile = Files.write(folder.resolve("image.png"), image.toPng());
    List<Corpus.Case> cases = Corpus.cases("sksl-real");
    Map<Corpus.Case, Picture> ours = new HashMap<>();
    List<Job> jobs = new ArrayList<>();
    for (Corpus.Case test : cases) {
      Analysis analysis = SkslCorpusTest.analyze(test);
      Scene scene = new Scene(analysis, Settings.DEFAULT);
      ours.put(test, draw(scene, inputs(scene, image), SIDE, SIDE));
      jobs.add(job(analysis, scene, folder.resolve(jobs.size() + ".png")));
    }
    Outside.Result result =
        Outside.run(
            new Gson().toJson(jobs),
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-cp",
            Outside.referenceCache().resolve("jars") + "/*",
            Outside.ROOT.resolve("language-core/src/test/resources/SkiaPictures.java"),
            imageFile);
    assertEquals(0, result.status(), result.err());
    // Dividing by a small alpha magnifies rounding, so the colours are compared as they are
    // painted.
    List<String> unlike =
        Shaders.failures(
            cases,
            Corpus.Case::id,
            test ->
                Pictures.assertAlike(
                    Pictures.read(folder.resolve(cases.indexOf(test) + ".png")).premultiplied(),
                    ours.get(test).premultiplied()));
    assertTrue(unlike.size() <= cases.size() / 20, String.join("\n", unlike));
  }

  @Test
  void coloursArePremultipliedOnTheWayInAndDividedOnTheWayOut() {
    assertEquals(0xFF000080, pixel("half4 main(half4 color) { return color.rgb1; }", 0x800000FF));
    assertEquals(0x800000FF, pixel("half4 main(float2 p) { return half4(0.5, 0, 0, 0.5); }", 0));
    assertEquals(
        0x800000FF,
        pixel("uniform shader image; half4 main(float2 p) { return image.eval(p); }", 0x800000FF));
  }

  @Test
  void aBlenderStartsWithTwoDifferentImages() {
    Function<String, int[]> result =
        body ->
            draw(
                    new Scene(
                        Sksl.LANGUAGE.analyze(
                            "half4 main(half4 s, half4 d) { return " + body + "; }"),
                        Settings.DEFAULT),
                    Inputs.DEFAULT,
                    8,
                    8)
                .pixels();
    assertArrayEquals(TestImage.of(8, 8).pixels(), result.apply("d"));
    assertFalse(Arrays.equals(result.apply("s"), result.apply("d")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          sampler1D t; => sample(t, 0.5) => Sampled1D
          sampler2D t; => sample(t, float3(1, 1, 2)) => OpTypeSampledImage
          sampler3D t; => sample(t, float3(0.5)) => 3D
          samplerCube t; => sample(t, float3(0, 1, 0)) => Cube
          sampler2DRect t; => sample(t, float2(0.5)) => OpImageQuerySizeLod
          samplerExternalOES t; => sample(t, float2(0.5), 1) => Bias
          samplerBuffer t; => sample(t, 0) => SampledBuffer
          isampler2D t; => half4(sample(t, float2(0.5))) / 255 => OpTypeSampledImage
          texture1D t; => textureRead(t, 0) => Sampled1D
          texture2D t; sampler s; => sample(makeSampler2D(t, s), float2(0.5)) => OpSampledImage
          texture2D t; sampler s; half4 f(sampler2D c) { return sampleLod(c, float2(0), 0); } => f(makeSampler2D(t, s)) => OpTypeSampler
          texture3D t; => textureRead(t, uint3(0)) => 3D
          textureCube t; sampler s; => sample(makeSamplerCube(t, s), float3(1, 0, 0)) => Cube
          texture2DRect t; => textureRead(t, uint2(0)) => OpImageFetch
          textureExternalOES t; => textureRead(t, uint2(0)) => OpImageFetch
          textureBuffer t; => textureRead(t, 0) => SampledBuffer
          itexture2D t; => half4(textureRead(t, uint2(0))) / 255 => OpImageFetch
          layout(rgba8) readonly texture2D t; => textureRead(t, uint2(0)) => OpImageRead
          subpassInput t; => subpassLoad(t) => OpImageFetch
          subpassInputMS t; => subpassLoad(t, 1) => Sample
          """)
  void eachTextureTypeIsValidAndCanBeRead(String declarations, String color, String inSpirv) {
    String source = declarations + " void main() { sk_FragColor = " + color + "; }";
    assertEquals(0xFF306090, pixel(source, 0xFF306090));
    int[] spirv = SpirvWriter.write(Shaders.lower(Sksl.LANGUAGE.analyze(source)));
    assertTrue(Disassembler.print(spirv).contains(inSpirv), Disassembler.print(spirv));
    Shaders.assertValid(spirv);
  }

  @ParameterizedTest
  @CsvSource({
    "src_over, FF3366CC",
    "dst_over, FF999999",
    "multiply, FF1F3D7A",
    "screen, FFADC2EB",
    "difference, FF663333",
    "darken, FF336699",
    "saturation, FF999999"
  })
  void blendsTwoOpaqueColours(String mode, String rgb) {
    String source =
        "void main() { sk_FragColor = blend_"
            + mode
            + "(half4(0.8, 0.4, 0.2, 1), half4(0.6, 0.6, 0.6, 1)); }";
    assertEquals(rgb, "%08X".formatted(pixel(source, 0)));
  }

  /** The one pixel that a shader paints, if all its textures are one texel. */
  private static int pixel(String source, int texel) {
    Scene scene = new Scene(Sksl.LANGUAGE.analyze(source), Settings.DEFAULT);
    Picture image = new Picture(1, 1);
    image.pixels()[0] = texel;
    return draw(scene, inputs(scene, image), 1, 1).pixels()[0];
  }

  private static Inputs inputs(Scene scene, Picture image) {
    return Inputs.DEFAULT
        .at(1, 0)
        .withTextures(
            scene.textures().stream().collect(Collectors.toMap(name -> name, _ -> image)));
  }

  private static Picture draw(Scene scene, Inputs inputs, int width, int height) {
    Picture picture = new Picture(width, height);
    scene.draw(EMULATOR, inputs, picture, new Control(Duration.ofMinutes(1)));
    return picture;
  }

  private static Job job(Analysis analysis, Scene scene, Path output) {
    List<Integer> uniforms = new ArrayList<>();
    List<Boolean> children = new ArrayList<>();
    for (Items.Found<Item.Global> global : new Items(analysis).globals()) {
      Symbol.Variable symbol = global.item().symbol();
      Type type = symbol.type().loaded();
      if (type instanceof Type.ChildEffect) {
        children.add(type == Type.ChildEffect.SHADER);
      } else if (symbol.decorations().qualifiers().contains("uniform")) {
        boolean integer =
            (type instanceof Type.Array array ? array.element() : type).scalar() == Scalar.I32;
        scene.uniforms().stream()
            .filter(uniform -> uniform.name().equals("uniforms." + symbol.name()))
            .findFirst()
            .map(uniform -> uniform.startValue(Inputs.DEFAULT.at(1, 0), SIDE, SIDE))
            .orElse(Collections.nCopies((int) SkslTypes.slots(type), 0.0))
            .forEach(number ->
                uniforms.add(
                    integer ? number.intValue() : Float.floatToIntBits(number.floatValue())));
      }
    }
    String source = analysis.text();
    if (!analysis.kind().equals("shader")) {
      // Skia's Java binding can give children only to a shader, so one calls the effect.
      String arguments =
          analysis.kind().equals("blender") ? "given.eval(p), given.eval(p)" : "given.eval(p)";
      source =
          source.replaceAll("\\bmain\\b", "effect")
              + "\nuniform shader given; half4 main(float2 p) { return effect("
              + arguments
              + "); }";
      children.add(true);
    }
    return new Job(source, uniforms, children, output.toString());
  }
}
