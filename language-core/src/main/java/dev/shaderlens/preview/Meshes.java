package dev.shaderlens.preview;

import dev.shaderlens.emulator.Mesh;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The built-in meshes. They are centred on the origin, and counter-clockwise seen from outside. */
final class Meshes {
  private static final int SPHERE_STEPS = 48;
  private static final double SPHERE_RADIUS = 0.8;
  private static final double CUBE_RADIUS = 0.5;

  private record Vertex(double[] position, double[] normal, double[] tangent, double u, double v) {
    double[] values(Attribute attribute) {
      return switch (attribute) {
        case POSITION -> new double[] {position[0], position[1], position[2], 1};
        case NORMAL -> new double[] {normal[0], normal[1], normal[2], 0};
        case TANGENT -> new double[] {tangent[0], tangent[1], tangent[2], 1};
        case UV -> new double[] {u, v, 0, 1};
        case COLOR ->
            new double[] {position[0] / 2 + 0.5, position[1] / 2 + 0.5, position[2] / 2 + 0.5, 1};
        case FACTOR -> new double[] {1, 1, 1, 1};
        case OTHER -> new double[4];
      };
    }
  }

  private final List<Vertex> vertices = new ArrayList<>();
  private final IntStream.Builder indices = IntStream.builder();

  private Meshes() {}

  /** A quad, cube or sphere with an attribute for each input of a vertex stage. */
  static Mesh matching(Geometry shape, List<Variable> inputs) {
    Meshes meshes = new Meshes();
    switch (shape) {
      case SPHERE -> meshes.grid(SPHERE_STEPS, Meshes::onSphere);
      case CUBE ->
          IntStream.range(0, 6).forEach(face -> meshes.grid(1, (u, v) -> onCube(face, u, v)));
      default ->
          meshes.grid(
              1,
              (u, v) ->
                  new Vertex(new double[] {2 * u - 1, 1 - 2 * v, 0}, axis(2, 1), axis(0, 1), u, v));
    }
    Mesh mesh =
        Mesh.of(meshes.vertices.size()).indexed(meshes.indices.build().toArray()).unclippedDepth();
    Variable position = position(inputs);
    for (Variable input : inputs) {
      Attribute guess = Attribute.of(input);
      // A second position is usually that of an instance, and is added to the first.
      Attribute attribute =
          input == position
              ? Attribute.POSITION
              : guess == Attribute.POSITION ? Attribute.OTHER : guess;
      int size = IrBuilder.width(input.type());
      mesh =
          mesh.attribute(
              Objects.requireNonNull(input.io().location()),
              meshes.buffer(attribute, size, IrBuilder.scalar(input.address())),
              size);
    }
    return mesh;
  }

  /** The input that places a vertex: one named so, or else the first vector of floats. */
  static @Nullable Variable position(List<Variable> inputs) {
    return inputs.stream()
        .filter(input ->
            input.type() instanceof Type.Vector vector
                && (vector.element().isFloat() || input.name().contains("pos")))
        .min(
            Comparator.comparing(
                    (Variable input) -> !input.name().toLowerCase(Locale.ROOT).contains("pos"))
                .thenComparing(input ->
                    input.name().toLowerCase(Locale.ROOT).matches(".*(instance|particle).*"))
                .thenComparing(input -> Objects.requireNonNull(input.io().location())))
        .orElse(null);
  }

  private Buffer buffer(Attribute attribute, int size, Scalar scalar) {
    return Buffer.ofInts(
        vertices.stream()
            .flatMapToDouble(vertex -> Arrays.stream(vertex.values(attribute), 0, size))
            .mapToInt(value ->
                scalar.isFloat() ? Float.floatToRawIntBits((float) value) : (int) Math.round(value))
            .toArray());
  }

  /** Adds a surface on which {@code u} runs to the right and {@code v} down. */
  private void grid(int steps, BiFunction<Double, Double, Vertex> surface) {
    for (int row = 0; row <= steps; row++) {
      for (int column = 0; column <= steps; column++) {
        int here = vertices.size();
        int below = here + steps + 1;
        vertices.add(surface.apply((double) column / steps, (double) row / steps));
        if (row < steps && column < steps) {
          IntStream.of(here, below, here + 1, here + 1, below, below + 1).forEach(indices);
        }
      }
    }
  }

  private static Vertex onSphere(double u, double v) {
    double around = 2 * Math.PI * u;
    double ring = Math.sin(Math.PI * v);
    double[] normal = {ring * Math.sin(around), Math.cos(Math.PI * v), ring * Math.cos(around)};
    double[] position = Arrays.stream(normal).map(each -> each * SPHERE_RADIUS).toArray();
    return new Vertex(
        position, normal, new double[] {Math.cos(around), 0, -Math.sin(around)}, u, v);
  }

  private static Vertex onCube(int face, double u, double v) {
    int sign = face < 3 ? 1 : -1;
    double[] normal = axis(face, sign);
    double[] right = axis(face + 1, sign);
    double[] up = axis(face + 2, 1);
    double[] position =
        IntStream.range(0, 3)
            .mapToDouble(
                i -> CUBE_RADIUS * (normal[i] + (2 * u - 1) * right[i] + (1 - 2 * v) * up[i]))
            .toArray();
    return new Vertex(position, normal, right, u, v);
  }

  private static double[] axis(int index, int sign) {
    double[] direction = new double[3];
    direction[index % 3] = sign;
    return direction;
  }
}
