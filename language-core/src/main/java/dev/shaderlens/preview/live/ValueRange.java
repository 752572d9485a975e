package dev.shaderlens.preview.live;

import dev.shaderlens.host.Picture;
import dev.shaderlens.type.Type;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * The least and greatest of the numbers in the picture of a value.
 *
 * @param black with {@code white}, the numbers that the darkest and brightest levels stand for
 */
public record ValueRange(double least, double greatest, double black, double white) {
  private static final int CHANNELS = 4;
  private static final int BRIGHTEST = 255;

  /**
   * Paints what the inspector drew to a float target. Numbers from 0 to 1 show as they are, and any
   * others are stretched to fit. Gives nothing if no pixel has a finite value.
   */
  static Optional<ValueRange> paint(int[] floats, Type type, Picture picture) {
    int channels = type instanceof Type.Vector vector ? Math.min(vector.size(), 3) : 3;
    boolean integer = Objects.requireNonNull(type.scalar()).isInteger();
    double least = Double.POSITIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < floats.length; at += CHANNELS) {
      for (int channel = 0; channel < channels && isReached(floats, at); channel++) {
        double value = number(floats[at + channel], integer);
        least = Double.isFinite(value) ? Math.min(least, value) : least;
        greatest = Double.isFinite(value) ? Math.max(greatest, value) : greatest;
      }
    }
    ValueRange range = new ValueRange(least, greatest, Math.min(least, 0), Math.max(greatest, 1));
    int[] pixels = picture.pixels();
    Arrays.setAll(pixels, i -> range.color(floats, i * CHANNELS, channels, integer));
    return Optional.of(range).filter(found -> found.least <= found.greatest);
  }

  private int color(int[] floats, int at, int channels, boolean integer) {
    if (!isReached(floats, at)) {
      return 0;
    }
    int color = BRIGHTEST << 24;
    for (int channel = 0; channel < channels; channel++) {
      double level = (number(floats[at + channel], integer) - black) / (white - black);
      color |= Math.clamp(Math.round(level * BRIGHTEST), 0, BRIGHTEST) << (channel * Byte.SIZE);
    }
    return color;
  }

  private static boolean isReached(int[] floats, int at) {
    return floats[at + CHANNELS - 1] != 0;
  }

  /** The inspector divides integers by 255. */
  private static double number(int bits, boolean integer) {
    double value = Float.intBitsToFloat(bits);
    return integer ? Math.rint(value * BRIGHTEST) : value;
  }
}
