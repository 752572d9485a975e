package dev.shaderlens.type;

import org.jspecify.annotations.Nullable;

/**
 * A texture or texel buffer.
 *
 * @param sampled the type of a texel's components in the shader
 * @param format how texels are stored; only storage textures and texel buffers declare it
 */
public record TextureType(
    Kind kind,
    Dimension dimension,
    boolean arrayed,
    boolean multisampled,
    Scalar sampled,
    @Nullable TexelFormat format,
    Access access)
    implements Type {

  public enum Kind {
    SAMPLED,
    DEPTH,
    STORAGE,
    EXTERNAL
  }

  public enum Dimension {
    D1("1d", 1),
    D2("2d", 2),
    D3("3d", 3),
    CUBE("cube", 3),
    /** Two dimensions, sampled in texels rather than from 0 to 1. */
    RECT("rect", 2),
    BUFFER("buffer", 1);

    private final String spelling;
    private final int coordinates;

    Dimension(String spelling, int coordinates) {
      this.spelling = spelling;
      this.coordinates = coordinates;
    }

    /** The number of coordinates that address a texel, without the array layer. */
    public int coordinates() {
      return coordinates;
    }
  }

  public static TextureType sampled(Dimension dimension, boolean arrayed, Scalar sampled) {
    return new TextureType(Kind.SAMPLED, dimension, arrayed, false, sampled, null, Access.READ);
  }

  public static TextureType storage(
      Dimension dimension, boolean arrayed, TexelFormat format, Access access) {
    return new TextureType(
        Kind.STORAGE, dimension, arrayed, false, format.shaderType(), format, access);
  }

  /** A texture of this kind and shape whose texels have another type. */
  public TextureType withSampled(Scalar other) {
    return new TextureType(kind, dimension, arrayed, multisampled, other, format, access);
  }

  /** A storage texture of this shape. */
  public TextureType withStorage(TexelFormat stored, Access allowed) {
    return storage(dimension, arrayed, stored, allowed);
  }

  /** The WGSL name, without template arguments. */
  public String baseName() {
    String shape =
        (multisampled ? "multisampled_" : "") + dimension.spelling + (arrayed ? "_array" : "");
    return switch (kind) {
      case SAMPLED -> "texture_" + shape;
      case DEPTH -> "texture_depth_" + shape;
      case STORAGE -> dimension == Dimension.BUFFER ? "texel_buffer" : "texture_storage_" + shape;
      case EXTERNAL -> "texture_external";
    };
  }

  @Override
  public String toString() {
    return switch (kind) {
      case SAMPLED -> baseName() + "<" + sampled + ">";
      case STORAGE -> baseName() + "<" + format + ", " + access + ">";
      case DEPTH, EXTERNAL -> baseName();
    };
  }
}
