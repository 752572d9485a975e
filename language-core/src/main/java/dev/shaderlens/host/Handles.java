package dev.shaderlens.host;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Resource;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;

/** Makes the texture or sampler that a variable's type asks for. */
public final class Handles {
  private static final int SLICES = 4;
  private static final int FACES = 6;
  private static final int SAMPLES = 4;

  /** Cubes and volumes are square, and need no more detail than this unless a picture has it. */
  private static final int SIDE = 128;

  private Handles() {}

  /** Linear, and clamped to the edge. */
  public static Sampler sampler() {
    return Sampler.of(Sampler.Filter.LINEAR, Sampler.Address.CLAMP_TO_EDGE);
  }

  /** The test image, at the size of the frame if the texture is flat. */
  public static Picture testImage(TextureType type, int width, int height) {
    boolean flat =
        type.dimension() != TextureType.Dimension.CUBE
            && type.dimension() != TextureType.Dimension.D3;
    return flat ? TestImage.of(width, height) : TestImage.of(SIDE, SIDE);
  }

  /** An image with a picture in each of its slices. Integer textures get levels up to 255. */
  public static Image filled(TextureType type, Picture picture) {
    boolean cube = type.dimension() == TextureType.Dimension.CUBE;
    Image image = blank(type, cube ? picture.height() : picture.width(), picture.height());
    Image.Level level = image.levels().getFirst();
    Texels texels = new Texels(image);
    boolean sameBits =
        image.format() == TexelFormat.RGBA8UNORM || image.format() == TexelFormat.RGBA8UINT;
    double scale = type.sampled().isInteger() ? 1 : 1.0 / 255;
    for (int texel = 0; texel < level.slicePitch() * level.slices(); texel++) {
      int x = texel / image.samples() % level.width() * picture.width() / level.width();
      int y = texel / level.rowPitch() % level.height();
      if (sameBits) {
        image.buffer().words()[texel] = picture.pixels()[y * picture.width() + x];
        continue;
      }
      for (int channel = 0; channel < image.format().channels(); channel++) {
        texels.write(texel, channel, picture.channel(x, y, channel) * scale);
      }
    }
    return image;
  }

  /** An image of zeros. A texel buffer holds all the rows, one after the other. */
  public static Image blank(TextureType type, int width, int height) {
    TexelFormat format = format(type);
    if (type.multisampled()) {
      return Image.multisampled(format, width, height, SAMPLES);
    }
    return switch (type.dimension()) {
      case D1 -> Image.of(format, width, 1);
      case BUFFER -> Image.of(format, width, height);
      case D2, RECT -> Image.layered(format, width, height, type.arrayed() ? SLICES : 1, 1);
      case D3 -> Image.volume(format, width, height, SLICES, 1);
      case CUBE -> Image.layered(format, width, height, FACES, 1);
    };
  }

  /** What is bound for an image: it may be seen as a row of texels, or come with a sampler. */
  public static Resource resource(Variable variable, Image image) {
    if (variable.type() instanceof Type.CombinedSampler) {
      return new Resource.SampledImage(image, sampler());
    }
    return isTexelBuffer(variable.type())
        ? Image.over(image.buffer(), image.format(), image.width() * image.height(), 1, 1)
        : image;
  }

  static boolean isTexelBuffer(Type type) {
    return type instanceof TextureType texture
        && texture.dimension() == TextureType.Dimension.BUFFER;
  }

  private static TexelFormat format(TextureType type) {
    if (type.format() != null) {
      return type.format();
    }
    if (type.kind() == TextureType.Kind.DEPTH) {
      return TexelFormat.R32FLOAT;
    }
    return type.sampled().isFloat()
        ? TexelFormat.RGBA8UNORM
        : type.sampled().isUnsigned() ? TexelFormat.RGBA8UINT : TexelFormat.RGBA16SINT;
  }
}
