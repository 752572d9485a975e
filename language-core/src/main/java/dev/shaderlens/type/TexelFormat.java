package dev.shaderlens.type;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The texel formats of WGSL: the one table that the checker, the writer and the emulator share. */
public enum TexelFormat {
  RGBA8UNORM(4, Encoding.UNORM, 8, 8, 8, 8),
  RGBA8SNORM(5, Encoding.SNORM, 8, 8, 8, 8),
  RGBA8UINT(32, Encoding.UINT, 8, 8, 8, 8),
  RGBA8SINT(23, Encoding.SINT, 8, 8, 8, 8),
  RGBA16UNORM(10, Encoding.UNORM, 16, 16, 16, 16),
  RGBA16SNORM(16, Encoding.SNORM, 16, 16, 16, 16),
  RGBA16UINT(31, Encoding.UINT, 16, 16, 16, 16),
  RGBA16SINT(22, Encoding.SINT, 16, 16, 16, 16),
  RGBA16FLOAT(2, Encoding.FLOAT, 16, 16, 16, 16),
  RG8UNORM(13, Encoding.UNORM, 8, 8),
  RG8SNORM(18, Encoding.SNORM, 8, 8),
  RG8UINT(37, Encoding.UINT, 8, 8),
  RG8SINT(27, Encoding.SINT, 8, 8),
  RG16UNORM(12, Encoding.UNORM, 16, 16),
  RG16SNORM(17, Encoding.SNORM, 16, 16),
  RG16UINT(36, Encoding.UINT, 16, 16),
  RG16SINT(26, Encoding.SINT, 16, 16),
  RG16FLOAT(7, Encoding.FLOAT, 16, 16),
  R64UINT(40, Encoding.UINT, 64),
  R32UINT(33, Encoding.UINT, 32),
  R32SINT(24, Encoding.SINT, 32),
  R32FLOAT(3, Encoding.FLOAT, 32),
  RG32UINT(35, Encoding.UINT, 32, 32),
  RG32SINT(25, Encoding.SINT, 32, 32),
  RG32FLOAT(6, Encoding.FLOAT, 32, 32),
  RGBA32UINT(30, Encoding.UINT, 32, 32, 32, 32),
  RGBA32SINT(21, Encoding.SINT, 32, 32, 32, 32),
  RGBA32FLOAT(1, Encoding.FLOAT, 32, 32, 32, 32),
  BGRA8UNORM(0, Encoding.UNORM, 8, 8, 8, 8),
  R8UNORM(15, Encoding.UNORM, 8),
  R8SNORM(20, Encoding.SNORM, 8),
  R8UINT(39, Encoding.UINT, 8),
  R8SINT(29, Encoding.SINT, 8),
  R16UNORM(14, Encoding.UNORM, 16),
  R16SNORM(19, Encoding.SNORM, 16),
  R16UINT(38, Encoding.UINT, 16),
  R16SINT(28, Encoding.SINT, 16),
  R16FLOAT(9, Encoding.FLOAT, 16),
  RGB10A2UNORM(11, Encoding.UNORM, 10, 10, 10, 2),
  RGB10A2UINT(34, Encoding.UINT, 10, 10, 10, 2),
  RG11B10UFLOAT(8, Encoding.UFLOAT, 11, 11, 10);

  /** How a channel's bits are read as a number. */
  public enum Encoding {
    UNORM,
    SNORM,
    UINT,
    SINT,
    FLOAT,
    UFLOAT
  }

  private final int spirvFormat;
  private final Encoding encoding;

  @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
  private final int[] bits;

  TexelFormat(int spirvFormat, Encoding encoding, int... bits) {
    this.spirvFormat = spirvFormat;
    this.encoding = encoding;
    this.bits = bits;
  }

  public static Optional<TexelFormat> named(String name) {
    return Arrays.stream(values()).filter(format -> format.toString().equals(name)).findFirst();
  }

  /** The SPIR-V {@code ImageFormat}; 0, {@code Unknown}, for the one that SPIR-V lacks. */
  public int spirvFormat() {
    return spirvFormat;
  }

  public Encoding encoding() {
    return encoding;
  }

  public int channels() {
    return bits.length;
  }

  /** The width of a stored channel. Channels are packed from the lowest bit up. */
  public int bits(int channel) {
    return bits[channel];
  }

  public int bytes() {
    return Arrays.stream(bits).sum() / Byte.SIZE;
  }

  /** Whether blue is stored first and red third. */
  public boolean swapsRedAndBlue() {
    return this == BGRA8UNORM;
  }

  /** The type of a texel's components in the shader. */
  public Scalar shaderType() {
    return switch (encoding) {
      case UINT -> this == R64UINT ? Scalar.U64 : Scalar.U32;
      case SINT -> Scalar.I32;
      default -> Scalar.F32;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
