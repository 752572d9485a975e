package dev.shaderlens.host;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.type.TexelFormat;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels of 8-bit RGBA, in rows from the top. They are never converted between colour spaces. */
public final class Picture {
  public static final int MAX_SIDE = 8192;

  private final Image image;

  /** A transparent picture. */
  public Picture(int width, int height) {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new InputException(
          "A picture's sides must be from 1 to %s pixels, not %s by %s."
              .formatted(MAX_SIDE, width, height));
    }
    this.image = Image.of(TexelFormat.RGBA8UNORM, width, height);
  }

  /** Decodes a PNG, JPEG, GIF or BMP file. */
  public static Picture decode(byte[] file) throws IOException {
    BufferedImage source =
        ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
    if (source == null) {
      throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
    }
    Picture picture = new Picture(source.getWidth(), source.getHeight());
    boolean grey = source.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    Arrays.setAll(
        picture.pixels(),
        i -> {
          int x = i % picture.width();
          int y = i / picture.width();
          return grey ? greyAt(source, x, y) : swapRedAndBlue(source.getRGB(x, y));
        });
    return picture;
  }

  /** Java takes grey for linear and would brighten it, so the stored level is read instead. */
  private static int greyAt(BufferedImage source, int x, int y) {
    int level =
        source.getRaster().getSample(x, y, 0)
            * 255
            / ((1 << source.getSampleModel().getSampleSize(0)) - 1);
    return (source.getRGB(x, y) & 0xFF000000) | level * 0x010101;
  }

  public byte[] toPng() {
    BufferedImage target = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_ARGB);
    target
        .getRaster()
        .setDataElements(
            0,
            0,
            width(),
            height(),
            Arrays.stream(pixels()).map(Picture::swapRedAndBlue).toArray());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(target, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public int width() {
    return image.width();
  }

  public int height() {
    return image.height();
  }

  /** The live pixels, with red in the lowest byte. */
  public int[] pixels() {
    return image.buffer().words();
  }

  /** From 0 to 255. */
  public int channel(int x, int y, int channel) {
    return pixels()[y * width() + x] >>> (channel * Byte.SIZE) & 0xFF;
  }

  /** The same pixels, as the emulator sees them. */
  public Image image() {
    return image;
  }

  /** A copy whose colours are multiplied by their alpha. */
  public Picture premultiplied() {
    Picture copy = new Picture(width(), height());
    Arrays.setAll(copy.pixels(), i -> premultiplied(pixels()[i]));
    return copy;
  }

  public boolean isOpaque() {
    int all = -1;
    for (int pixel : pixels()) {
      all &= pixel;
    }
    return all >>> 24 == 0xFF;
  }

  private static int premultiplied(int pixel) {
    int result = pixel & 0xFF000000;
    for (int shift = 0; shift < 24; shift += Byte.SIZE) {
      int level = ((pixel >> shift & 0xFF) * (pixel >>> 24) + 0x7F) / 0xFF;
      result |= level << shift;
    }
    return result;
  }

  private static int swapRedAndBlue(int pixel) {
    return (pixel & 0xFF00FF00) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
  }
}
