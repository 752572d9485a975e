package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TexelFormat;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts between the words of a texel and its channels, for every {@link TexelFormat}. */
public record Texels(TexelFormat format) {
  /** The bits of an f16 but its sign. The small unsigned floats are the top ones of these. */
  private static final int HALF_MAGNITUDE_BITS = 15;

  /** How many words a texel takes, or shares with its neighbours. */
  public int words() {
    return Math.ceilDiv(format.bytes(), Integer.BYTES);
  }

  /** The words of the texel with a number. */
  public Scalars load(Memory memory, Value texel) {
    return isNarrow()
        ? Scalars.of(new Address(memory, texel, 0).loadNarrow(format.bytes() * Byte.SIZE))
        : Scalars.generate(words(), i -> firstWord(memory, texel).plus(i).load());
  }

  boolean isNarrow() {
    return format.bytes() < Integer.BYTES;
  }

  Address firstWord(Memory memory, Value texel) {
    return new Address(memory, texel.multiply(words()), 0);
  }

  /** The channels that the format has. */
  public Scalars decode(Scalars words) {
    return scale(decodeUnscaled(words));
  }

  /**
   * Like {@link #decode}, but leaves normalised channels as whole numbers, to filter them first.
   */
  Scalars decodeUnscaled(Scalars words) {
    return Scalars.generate(
        format.channels(),
        channel -> {
          int start = start(stored(channel));
          return decodeField(
              words.get(start / Integer.SIZE), start % Integer.SIZE, format.bits(channel));
        });
  }

  Scalars scale(Scalars unscaled) {
    return switch (format.encoding()) {
      case UNORM, SNORM ->
          Scalars.generate(
              unscaled.size(),
              channel -> unscaled.get(channel).times(1.0 / largest(format.bits(channel))));
      default -> unscaled;
    };
  }

  /** Fills the channels that the format lacks with 0, 0, 1. */
  public Scalars complete(Scalars channels) {
    Builder builder = channels.first().builder();
    Value one = format.shaderType() == Scalar.F32 ? builder.number(1) : builder.integer(1);
    return Scalars.generate(
        4, i -> i < channels.size() ? channels.get(i) : i == 3 ? one : builder.integer(0));
  }

  /** The words of a texel, given at least the channels that the format has. */
  public Scalars encode(Scalars channels) {
    Value[] words = new Value[words()];
    Arrays.fill(words, channels.first().builder().integer(0));
    for (int channel = 0; channel < format.channels(); channel++) {
      int start = start(stored(channel));
      Value field = encodeField(channels.get(channel), format.bits(channel));
      words[start / Integer.SIZE] =
          words[start / Integer.SIZE].or(field.shiftLeft(start % Integer.SIZE));
    }
    return Scalars.of(words);
  }

  private Value decodeField(Value word, int start, int bits) {
    Value unsigned = word.shiftRight(start).and(start + bits == Integer.SIZE ? -1 : ones(bits));
    return switch (format.encoding()) {
      case UINT -> unsigned;
      case UNORM -> unsigned.toFloat();
      case SINT -> signed(word, start, bits);
      case SNORM -> signed(word, start, bits).toFloat().max(word.builder().number(-largest(bits)));
      case FLOAT -> bits == Integer.SIZE ? word : Floats.fromHalfBits(unsigned);
      case UFLOAT -> Floats.fromHalfBits(unsigned.shiftLeft(HALF_MAGNITUDE_BITS - bits));
    };
  }

  private Value encodeField(Value channel, int bits) {
    Builder builder = channel.builder();
    return switch (format.encoding()) {
      case UINT ->
          bits == Integer.SIZE
              ? channel
              : channel.apply(Primitive.MIN_UNSIGNED, builder.integer(ones(bits)));
      case SINT ->
          channel
              .clampSigned(builder.integer(-largest(bits) - 1), builder.integer(largest(bits)))
              .and(ones(bits));
      case UNORM -> nearest(channel.clamp(0, 1), bits);
      case SNORM -> nearest(channel.clamp(-1, 1), bits);
      case FLOAT ->
          bits == Integer.SIZE ? channel : Floats.halfBits(channel.apply(Primitive.ROUND_TO_HALF));
      case UFLOAT ->
          Floats.halfBits(channel.clamp(0, 65504)).shiftRight(HALF_MAGNITUDE_BITS - bits);
    };
  }

  /** Adding 1.5 × 2^23 rounds, and leaves the integer in the low bits of the sum. */
  private Value nearest(Value normalised, int bits) {
    Builder builder = normalised.builder();
    return normalised.fma(builder.number(largest(bits)), builder.number(0x1.8p23)).and(ones(bits));
  }

  private static Value signed(Value word, int start, int bits) {
    return word.shiftLeft(Integer.SIZE - start - bits).shiftRightSigned(Integer.SIZE - bits);
  }

  private int largest(int bits) {
    return ones(format.encoding() == TexelFormat.Encoding.UNORM ? bits : bits - 1);
  }

  private static int ones(int bits) {
    return -1 >>> (Integer.SIZE - bits);
  }

  private int stored(int channel) {
    return format.swapsRedAndBlue() && channel % 2 == 0 ? 2 - channel : channel;
  }

  private int start(int storedChannel) {
    return IntStream.range(0, storedChannel).map(format::bits).sum();
  }
}
