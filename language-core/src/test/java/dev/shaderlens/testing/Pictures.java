package dev.shaderlens.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.host.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Compares pictures with those of the references. */
public final class Pictures {
  private Pictures() {}

  public static Picture read(Path png) {
    try {
      return Picture.decode(Files.readAllBytes(png));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What Dawn draws for a benchmark shader on llvmpipe, one second in. */
  public static Picture drawnByDawn(Path shader, int width, int height) {
    return Shaders.withFile(
        new byte[0],
        png -> {
          Outside.Result result =
              Outside.run(
                  "",
                  Outside.reference("dawn-render"),
                  shader,
                  "--driver",
                  "llvmpipe",
                  "--size",
                  width + "x" + height,
                  "--time",
                  1,
                  "-o",
                  png);
          assertEquals(0, result.status(), result.err());
          return read(png);
        });
  }

  /** At most 0.5% of the pixels may be more than 3 of 255 off. */
  public static void assertAlike(Picture expected, Picture actual) {
    assertEquals(
        List.of(expected.width(), expected.height()), List.of(actual.width(), actual.height()));
    int width = expected.width();
    long off =
        IntStream.range(0, expected.pixels().length)
            .filter(i ->
                IntStream.range(0, 4)
                    .anyMatch(c ->
                        Math.abs(
                                expected.channel(i % width, i / width, c)
                                    - actual.channel(i % width, i / width, c))
                            > 3))
            .count();
    assertTrue(
        off * 200 <= expected.pixels().length,
        off + " of " + expected.pixels().length + " pixels differ");
  }
}
