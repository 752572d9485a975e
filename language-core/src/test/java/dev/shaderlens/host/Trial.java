package dev.shaderlens.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Mesh;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Comparison;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.TexelFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A draw onto 32 by 32 pixels of floats, or a dispatch that fills as many, in a form that both Dawn
 * and the emulator can run. The texture is at binding 0, and the sampler at 1.
 *
 * @param vertices 0 for a dispatch
 * @param sampler a WebGPU sampler descriptor
 */
record Trial(
    String name,
    String source,
    int vertices,
    int targets,
    Texture texture,
    Map<String, String> sampler,
    double tolerance) {
  static final int SIDE = 32;
  private static final Emulator EMULATOR = new Emulator();

  record Level(int width, int height, int slices, String data) {}

  record Texture(String dimension, String format, int bytesPerTexel, List<Level> levels) {
    /** Each slice of each level is a smooth pattern of its own. */
    static Texture of(String dimension, boolean depth, int levelCount) {
      TexelFormat format = depth ? TexelFormat.R16UNORM : TexelFormat.RGBA8UNORM;
      int slices =
          Map.of("2d-array", 3, "3d", 8, "cube", 6, "cube-array", 12).getOrDefault(dimension, 1);
      List<Level> levels = new ArrayList<>();
      for (int level = 0; level < levelCount; level++) {
        int width = 16 >> level;
        int height = dimension.equals("1d") ? 1 : width;
        Image image =
            Image.layered(
                format, width, height, dimension.equals("3d") ? slices >> level : slices, 1);
        int count = image.buffer().size() / format.bytes();
        for (int i = 0; i < 4 * count; i++) {
          int texel = i / 4;
          double phase =
              0.4 * (texel % width) + 0.7 * Math.floorDiv(texel, width) + 1.3 * (i % 4) + 2 * level;
          new Texels(image).write(texel, i % 4, 0.5 + 0.45 * Math.sin(phase));
        }
        levels.add(
            new Level(
                width,
                height,
                count / width / height,
                Base64.getEncoder().encodeToString(image.buffer().toBytes())));
      }
      return new Texture(dimension, depth ? "depth16unorm" : "rgba8unorm", format.bytes(), levels);
    }

    Image image() {
      TexelFormat texels = bytesPerTexel == 2 ? TexelFormat.R16UNORM : TexelFormat.RGBA8UNORM;
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      List<Image.Level> all = new ArrayList<>();
      for (Level level : levels) {
        all.add(
            new Image.Level(
                level.width,
                level.height,
                level.slices,
                bytes.size() / bytesPerTexel,
                level.width,
                level.width * level.height));
        bytes.writeBytes(Base64.getDecoder().decode(level.data));
      }
      return new Image(texels, Buffer.of(bytes.toByteArray()), all, 1);
    }
  }

  List<Buffer> onEmulator() {
    IrModule module = Shaders.lower(source);
    int[] spirv = SpirvWriter.write(module);
    List<Image> images =
        Stream.generate(() -> Image.of(TexelFormat.RGBA32FLOAT, SIDE, SIDE))
            .limit(targets)
            .toList();
    Bindings bindings = new Bindings();
    if (vertices == 0) {
      EMULATOR.dispatch(
          Shader.load(spirv, "main"),
          bindings.bind(0, 0, images.getFirst().buffer()),
          1,
          1,
          1,
          new Control());
    } else {
      if (texture != null) {
        bindings.bind(0, 0, texture.image());
      }
      if (sampler != null) {
        bindings.bind(0, 1, emulatedSampler());
      }

      EMULATOR.drawMesh(
          Shader.load(spirv, "vs"),
          Shader.load(spirv, "main"),
          bindings,
          Mesh.of(vertices),
          images,
          new Control());
    }
    return images.stream().map(Image::buffer).toList();
  }

  /** The outputs of each trial, from one process. */
  static List<List<Buffer>> onDawn(List<Trial> trials) {
    Path script = Outside.ROOT.resolve("language-core/src/test/resources/dawn.mjs");
    String[][] outputs =
        Shaders.withFile(
            new byte[0],
            results -> {
              Outside.Result result =
                  Outside.run(
                      new Gson().toJson(trials),
                      Outside.program("node"),
                      script,
                      Outside.reference("dawn.mjs").toAbsolutePath(),
                      results);
              assertEquals(0, result.status(), result.err());
              try {
                return new Gson().fromJson(Files.readString(results), String[][].class);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    return Stream.of(outputs)
        .map(each ->
            Stream.of(each).map(data -> Buffer.of(Base64.getDecoder().decode(data))).toList())
        .toList();
  }

  private Sampler emulatedSampler() {
    return new Sampler(
        option(Sampler.Filter.class, "magFilter"),
        option(Sampler.Filter.class, "minFilter"),
        option(Sampler.Filter.class, "mipmapFilter"),
        option(Sampler.Address.class, "addressModeU"),
        option(Sampler.Address.class, "addressModeV"),
        option(Sampler.Address.class, "addressModeW"),
        option(Comparison.class, "compare"));
  }

  /** Where the descriptor says nothing, the first constant is WebGPU's default too. */
  private <T extends Enum<T>> T option(Class<T> type, String key) {
    String value = sampler.get(key);
    return value == null
        ? type.getEnumConstants()[0]
        : Enum.valueOf(type, value.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
