package dev.shaderlens.emulator;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Comparison;
import dev.shaderlens.emulator.resource.Image;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A list of triangles, drawn by WebGPU's conventions: in clip space y points up and z goes from 0
 * to w, and the front of a triangle is where it runs counter-clockwise. Nothing is culled.
 */
public record Mesh(
    int vertexCount,
    int[] indices,
    int instanceCount,
    Map<Integer, Attribute> attributes,
    Optional<DepthTest> depthTest,
    boolean clipsDepth,
    int blockSize) {
  /** The values of a vertex input: so many 32-bit components for each vertex. */
  public record Attribute(Buffer data, int components) {}

  /** An {@code R32FLOAT} image that fragments are tested against, and written to if they pass. */
  public record DepthTest(Image image, Comparison comparison) {}

  /** Each three vertices in turn make a triangle. */
  public static Mesh of(int vertexCount) {
    return new Mesh(
        vertexCount,
        IntStream.range(0, vertexCount).toArray(),
        1,
        Map.of(),
        Optional.empty(),
        true,
        1);
  }

  public Mesh indexed(int[] corners) {
    return new Mesh(
        vertexCount, corners, instanceCount, attributes, depthTest, clipsDepth, blockSize);
  }

  public Mesh instances(int count) {
    return new Mesh(vertexCount, indices, count, attributes, depthTest, clipsDepth, blockSize);
  }

  public Mesh attribute(int location, Buffer data, int components) {
    Map<Integer, Attribute> more = new HashMap<>(attributes);
    more.put(location, new Attribute(data, components));
    return new Mesh(
        vertexCount, indices, instanceCount, Map.copyOf(more), depthTest, clipsDepth, blockSize);
  }

  public Mesh depth(Image image, Comparison comparison) {
    return new Mesh(
        vertexCount,
        indices,
        instanceCount,
        attributes,
        Optional.of(new DepthTest(image, comparison)),
        clipsDepth,
        blockSize);
  }

  /** Draws all that is in front of the eye, even beyond the near and far planes. */
  public Mesh unclippedDepth() {
    return new Mesh(vertexCount, indices, instanceCount, attributes, depthTest, false, blockSize);
  }

  /**
   * Each pixel of the targets stands for a block of a larger screen, whose positions the fragments
   * get.
   */
  public Mesh coarse(int side) {
    return new Mesh(vertexCount, indices, instanceCount, attributes, depthTest, clipsDepth, side);
  }
}
