package dev.shaderlens.emulator;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A list of triangles, drawn by WebGPU's conventions: in clip space y points up and z goes from 0
 * to w, and the front of a triangle is where it runs counter-clockwise. Nothing is culled. The
 * nearest fragment shows, and of equally near ones the last.
 */
public record Mesh(
    int vertexCount,
    int[] indices,
    Map<Integer, Attribute> attributes,
    Optional<Image> depthTarget,
    boolean clipsDepth,
    int blockSize) {
  /** The values of a vertex input: so many 32-bit components for each vertex. */
  public record Attribute(Buffer data, int components) {}

  /** Each three vertices in turn make a triangle. */
  public static Mesh of(int vertexCount) {
    return new Mesh(
        vertexCount,
        IntStream.range(0, vertexCount).toArray(),
        Map.of(),
        Optional.empty(),
        true,
        1);
  }

  public Mesh indexed(int[] corners) {
    return new Mesh(vertexCount, corners, attributes, depthTarget, clipsDepth, blockSize);
  }

  public Mesh attribute(int location, Buffer data, int components) {
    Map<Integer, Attribute> more = new HashMap<>(attributes);
    more.put(location, new Attribute(data, components));
    return new Mesh(vertexCount, indices, Map.copyOf(more), depthTarget, clipsDepth, blockSize);
  }

  /** Paints the depths of the fragments that show into an {@code R32FLOAT} image. */
  public Mesh depthsTo(Image image) {
    return new Mesh(vertexCount, indices, attributes, Optional.of(image), clipsDepth, blockSize);
  }

  /** Draws all that is in front of the eye, even beyond the near and far planes. */
  public Mesh unclippedDepth() {
    return new Mesh(vertexCount, indices, attributes, depthTarget, false, blockSize);
  }

  /** Shades one fragment for each square of this side, and gives the whole square its colour. */
  public Mesh coarse(int side) {
    return new Mesh(vertexCount, indices, attributes, depthTarget, clipsDepth, side);
  }
}
