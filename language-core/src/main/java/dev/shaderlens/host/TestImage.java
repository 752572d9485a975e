package dev.shaderlens.host;

import java.util.Arrays;

/**
 * The picture that textures start as. It shows scale, direction, edges and gradients at any size.
 */
public final class TestImage {
  private static final int CELLS = 8;
  private static final double RADIUS = 0.3;

  private TestImage() {}

  public static Picture of(int width, int height) {
    Picture picture = new Picture(width, height);
    double side = Math.min(width, height);
    Arrays.setAll(
        picture.pixels(),
        i -> {
          double x = i % width + 0.5;
          double y = Math.floorDiv(i, width) + 0.5;
          double right = (x - width / 2.0) / side;
          double down = (y - height / 2.0) / side;
          double distance = Math.sqrt(right * right + down * down);
          double shade =
              ((int) Math.floor(right * CELLS) + (int) Math.floor(down * CELLS)) % 2 == 0
                  ? 1
                  : 0.72;
          if (distance < RADIUS) {
            return distance > 0.93 * RADIUS
                ? rgb(1, 1, 1)
                : rgb(1, 0.62 - 1.1 * down, 0.22 + 0.5 * right);
          }
          return rgb(
              shade * (0.12 + 0.75 * x / width),
              shade * (0.2 + 0.65 * y / height),
              shade * (0.9 - 0.35 * y / height));
        });
    return picture;
  }

  /** A picture to blend onto the other: bands of colour that fade from opaque to nothing. */
  public static Picture overlay(int width, int height) {
    Picture picture = new Picture(width, height);
    Arrays.setAll(
        picture.pixels(),
        i -> {
          int band = i % width * CELLS / width;
          double opacity = 1.5 - 1.5 * Math.floorDiv(i, width) / height;
          return rgb(band & 1, band >> 1 & 1, band >> 2) & (level(opacity) << 24 | 0xFFFFFF);
        });
    return picture;
  }

  private static int rgb(double red, double green, double blue) {
    return 0xFF000000 | level(blue) << 16 | level(green) << 8 | level(red);
  }

  private static int level(double value) {
    return Math.clamp(Math.round(value * 255), 0, 255);
  }
}
