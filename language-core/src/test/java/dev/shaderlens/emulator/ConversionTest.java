package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.Texels;
import dev.shaderlens.type.TexelFormat;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The emulator's conversions, against the same sums done for one channel at a time. */
class ConversionTest {
  private static final Emulator EMULATOR = new Emulator();

  @Test
  void everyLevelIsDividedByEveryAlpha() {
    Picture picture = new Picture(256, 256);
    Arrays.setAll(picture.pixels(), i -> (i / 256) << 24 | (i % 256) * 0x010101);
    EMULATOR.unpremultiply(picture.image(), new Control());
    for (int alpha = 0; alpha < 256; alpha++) {
      for (int level = 0; level < 256; level++) {
        int divided = alpha == 0 ? 0 : Math.min(255, (level * 255 + alpha / 2) / alpha);
        assertEquals(alpha << 24 | divided * 0x010101, picture.pixels()[alpha * 256 + level]);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatShows(TexelFormat format) {
    boolean integer = format.shaderType().isInteger();
    Image image = Image.of(format, 19, 17);
    Texels texels = new Texels(image);
    Random random = new Random(1);
    for (int i = 0; i < 19 * 17 * 4; i++) {
      texels.write(i / 4, i % 4, integer ? random.nextInt(-20, 300) : random.nextDouble(-0.1, 1.1));
    }
    Picture picture = new Picture(19, 17);
    EMULATOR.show(image, picture.image(), new Control());
    for (int i = 0; i < 19 * 17 * 4; i++) {
      double level = texels.read(i / 4, i % 4) * (integer && i % 4 < format.channels() ? 1 : 255);
      assertEquals(
          Math.clamp(level, 0, 255), picture.channel(i / 4 % 19, i / 4 / 19, i % 4), 0.501);
    }
  }
}
