package dev.shaderlens.host;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.type.TexelFormat;

/**
 * Reads and writes the channels of an image's texels, which are counted from the start of its
 * buffer.
 */
public final class Texels {
  private static final int HALF_BITS_BELOW_SIGN = 15;

  private final TexelFormat format;
  private final int[] words;
  private final int texelBits;

  public Texels(Image image) {
    this.format = image.format();
    this.words = image.buffer().words();
    this.texelBits = format.bytes() * Byte.SIZE;
  }

  /** A missing channel reads as 0, and a missing alpha as 1. */
  public double read(int texel, int channel) {
    if (channel >= format.channels()) {
      return channel == 3 ? 1 : 0;
    }
    int width = format.bits(stored(channel));
    long position = position(texel, channel);
    int topmost =
        words[(int) (position / Integer.SIZE)]
            << (Integer.SIZE - width - (int) (position % Integer.SIZE));
    long unsigned = Integer.toUnsignedLong(topmost >>> (Integer.SIZE - width));
    int signed = topmost >> (Integer.SIZE - width);
    return switch (format.encoding()) {
      case UINT -> (double) unsigned;
      case SINT -> signed;
      case UNORM -> unsigned / largest(width);
      case SNORM -> Math.max(signed / largest(width - 1), -1);
      case FLOAT ->
          width == Integer.SIZE
              ? Float.intBitsToFloat(signed)
              : Float.float16ToFloat((short) signed);
      case UFLOAT -> Float.float16ToFloat((short) (unsigned << (HALF_BITS_BELOW_SIGN - width)));
    };
  }

  /** A channel that the format lacks is ignored. */
  public void write(int texel, int channel, double value) {
    if (channel >= format.channels()) {
      return;
    }
    int width = format.bits(stored(channel));
    long bits =
        switch (format.encoding()) {
          case UINT, SINT -> (long) value;
          case UNORM -> Math.round(Math.clamp(value, 0, 1) * largest(width));
          case SNORM -> Math.round(Math.clamp(value, -1, 1) * largest(width - 1));
          case FLOAT ->
              width == Integer.SIZE
                  ? Float.floatToRawIntBits((float) value)
                  : Float.floatToFloat16((float) value);
          case UFLOAT ->
              Float.floatToFloat16((float) Math.max(value, 0)) >> (HALF_BITS_BELOW_SIGN - width);
        };
    long position = position(texel, channel);
    int shift = (int) (position % Integer.SIZE);
    int mask = -1 >>> (Integer.SIZE - width) << shift;
    int index = (int) (position / Integer.SIZE);
    words[index] = (words[index] & ~mask) | ((int) bits << shift & mask);
  }

  private int stored(int channel) {
    return format.swapsRedAndBlue() && channel % 2 == 0 ? 2 - channel : channel;
  }

  /** In bits. */
  private long position(int texel, int channel) {
    long position = (long) texel * texelBits;
    for (int before = 0; before < stored(channel); before++) {
      position += format.bits(before);
    }
    return position;
  }

  private static double largest(int bits) {
    return (double) ((1L << bits) - 1);
  }
}
