package dev.shaderlens.emulator.resource;

import dev.shaderlens.type.TexelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Texels laid out in a buffer: a texture, storage image, texel buffer or render target. The shader
 * decides how the slices are seen: as depth, as array layers, or six at a time as the faces of a
 * cube (+x, -x, +y, -y, +z, -z). A depth texture is {@code R32FLOAT}.
 *
 * @param samples how many texels lie side by side for each pixel; 1 unless multisampled
 */
public record Image(TexelFormat format, Buffer buffer, List<Level> levels, int samples)
    implements Resource {

  /** One mip level. Its offset and pitches count texels. */
  public record Level(int width, int height, int slices, int offset, int rowPitch, int slicePitch) {
    static Level packed(int width, int height, int slices, int samples, int offset) {
      int rowPitch = Math.multiplyExact(width, samples);
      return new Level(
          width, height, slices, offset, rowPitch, Math.multiplyExact(rowPitch, height));
    }

    int end() {
      return Math.addExact(offset, Math.multiplyExact(slicePitch, slices));
    }
  }

  public Image {
    levels = List.copyOf(levels);
  }

  /** A zeroed two-dimensional image. */
  public static Image of(TexelFormat format, int width, int height) {
    return layered(format, width, height, 1, 1);
  }

  /** One level of tightly packed texels over an existing buffer. */
  public static Image over(Buffer buffer, TexelFormat format, int width, int height, int slices) {
    return new Image(format, buffer, List.of(Level.packed(width, height, slices, 1, 0)), 1);
  }

  /** A whole buffer seen as a row of texels. */
  public static Image texelBuffer(Buffer buffer, TexelFormat format) {
    return over(buffer, format, buffer.size() / format.bytes(), 1, 1);
  }

  /** A zeroed array or cube, whose levels all have the same number of slices. */
  public static Image layered(TexelFormat format, int width, int height, int layers, int levels) {
    return mipmapped(format, width, height, levels, _ -> layers);
  }

  /** A zeroed three-dimensional image. */
  public static Image volume(TexelFormat format, int width, int height, int depth, int levels) {
    return mipmapped(format, width, height, levels, level -> shrink(depth, level));
  }

  public static Image multisampled(TexelFormat format, int width, int height, int samples) {
    return allocate(format, List.of(Level.packed(width, height, 1, samples, 0)), samples);
  }

  public int width() {
    return levels.getFirst().width();
  }

  public int height() {
    return levels.getFirst().height();
  }

  private static Image mipmapped(
      TexelFormat format, int width, int height, int count, IntUnaryOperator slices) {
    List<Level> levels = new ArrayList<>();
    for (int level = 0; level < count; level++) {
      int offset = level == 0 ? 0 : levels.getLast().end();
      levels.add(
          Level.packed(
              shrink(width, level), shrink(height, level), slices.applyAsInt(level), 1, offset));
    }
    return allocate(format, levels, 1);
  }

  private static Image allocate(TexelFormat format, List<Level> levels, int samples) {
    return new Image(
        format,
        new Buffer(Math.multiplyExact(levels.getLast().end(), format.bytes())),
        levels,
        samples);
  }

  private static int shrink(int size, int level) {
    return Math.max(1, size >> level);
  }
}
