package dev.shaderlens.preview.live;

import dev.shaderlens.host.Picture;
import dev.shaderlens.workspace.Program;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A line at which some pixels first got a NaN or an infinity.
 *
 * @param x with {@code y}, one of those pixels
 */
public record NonFinite(Excerpt place, int pixels, int x, int y) {
  private static final int MAGENTA = 0xFFFF00FF;
  private static final int DARK_MAGENTA = 0xFF800080;
  private static final int STRIPE = 4;

  /**
   * Stripes the pixels for which {@code lines} has a line, and lists the lines, commonest first.
   */
  static List<NonFinite> mark(Picture picture, int[] lines, Program program) {
    int lineCount = program.analysis().lines().count();
    int[] counts = new int[lineCount + 1];
    int[] examples = new int[lineCount + 1];
    int[] pixels = picture.pixels();
    int width = picture.width();
    for (int i = 0; i < lines.length; i++) {
      if (lines[i] != 0) {
        counts[lines[i]]++;
        examples[lines[i]] = i;
        pixels[i] = (i % width + i / width) / STRIPE % 2 == 0 ? MAGENTA : DARK_MAGENTA;
      }
    }
    return IntStream.rangeClosed(1, lineCount)
        .filter(line -> counts[line] > 0)
        .boxed()
        .flatMap(line ->
            Excerpt.ofLine(program, line)
                .map(place ->
                    new NonFinite(
                        place, counts[line], examples[line] % width, examples[line] / width))
                .stream())
        .sorted(Comparator.comparingInt(NonFinite::pixels).reversed())
        .toList();
  }
}
