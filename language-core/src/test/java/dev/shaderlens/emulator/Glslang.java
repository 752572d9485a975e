package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Compiles GLSL with glslang, so that the emulator is tested apart from our own writer. */
final class Glslang {
  private Glslang() {}

  /** The stage is {@code comp}, {@code frag} or {@code vert}. The source starts at line 1. */
  static int[] compile(String stage, String source, String... options) {
    try {
      Path output = Files.createTempFile("shader", ".spv");
      try {
        Object[] command =
            Stream.concat(
                    Stream.of(
                        Outside.program("glslangValidator"),
                        "--stdin",
                        "-S",
                        stage,
                        "--glsl-version",
                        "460",
                        "--target-env",
                        "vulkan1.1",
                        "-g",
                        "-o",
                        output),
                    Stream.of(options))
                .toArray();
        Outside.Result result = Outside.run(source, command);
        assertEquals(0, result.status(), result.out());
        return Buffer.of(Files.readAllBytes(output)).words();
      } finally {
        Files.deleteIfExists(output);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Shader shader(String stage, String source, String... options) {
    return Shader.load(compile(stage, source, options), "main");
  }
}
