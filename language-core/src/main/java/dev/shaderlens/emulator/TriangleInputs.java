package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.translate.Port;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** Computes coverage and a fragment shader's inputs in the lanes, from the planes of a triangle. */
final class TriangleInputs {
  /** The uniform inputs for a plane: its value at the first pixel of the tile, and its slopes. */
  record PlaneInput<T>(Function<Triangle, Plane> plane, T start, T perX, T perY) {
    <R> PlaneInput<R> map(Function<T, R> function) {
      return new PlaneInput<>(
          plane, function.apply(start), function.apply(perX), function.apply(perY));
    }
  }

  final List<PlaneInput<Value>> planes = new ArrayList<>();
  final Map<Value, ToIntFunction<Triangle>> constants = new HashMap<>();
  final Scalars position;
  private final Builder builder;

  TriangleInputs(Builder builder) {
    this.builder = builder;
    this.position =
        Scalars.of(
            plane(_ -> new Plane(1, 0, 0)),
            plane(_ -> new Plane(0, 1, 0)),
            plane(Triangle::depth),
            plane(Triangle::inverseW));
  }

  /** Whether a pixel is on the screen, inside the triangle, and not clipped. */
  Value inside(List<Port> clipDistances) {
    Value inside =
        position
            .get(0)
            .below(number(triangle -> triangle.bounds().right()))
            .both(position.get(1).below(number(triangle -> triangle.bounds().bottom())));
    for (int i = 0; i < 3; i++) {
      int edge = i;
      // A pixel right on an edge belongs to the triangle whose top or left edge that is.
      Value threshold =
          number(triangle -> triangle.edges()[edge].isTopOrLeft() ? -Float.MIN_NORMAL : 0);
      inside = inside.both(threshold.below(plane(triangle -> triangle.edges()[edge].normalised())));
    }
    for (Port distance : clipDistances) {
      inside = inside.both(plane(triangle -> triangle.overW(distance)).below(0).not());
    }
    return inside;
  }

  Value port(Port port) {
    return switch (port) {
      case Port.Located located ->
          switch (located.type().isFloat() ? located.interpolation() : Port.Interpolation.FLAT) {
            case FLAT -> constant(triangle -> triangle.flat(port));
            case LINEAR -> plane(triangle -> triangle.linear(port));
            case PERSPECTIVE -> plane(triangle -> triangle.overW(port)).over(position.get(3));
          };
      case Port.Fixed fixed ->
          switch (fixed.builtIn()) {
            case FRONT_FACING -> constant(triangle -> triangle.facesFront() ? -1 : 0);
            case PRIMITIVE_ID -> constant(Triangle::index);
            default -> builder.integer(0);
          };
    };
  }

  private Value plane(Function<Triangle, Plane> plane) {
    PlaneInput<Value> input =
        new PlaneInput<>(plane, builder.input(false), builder.input(false), builder.input(false));
    planes.add(input);
    return Tile.column(builder.lane())
        .toFloat()
        .fma(input.perX(), Tile.row(builder.lane()).toFloat().fma(input.perY(), input.start()));
  }

  private Value number(ToDoubleFunction<Triangle> getter) {
    return constant(triangle -> Float.floatToRawIntBits((float) getter.applyAsDouble(triangle)));
  }

  private Value constant(ToIntFunction<Triangle> getter) {
    Value input = builder.input(false);
    constants.put(input, getter);
    return input;
  }
}
