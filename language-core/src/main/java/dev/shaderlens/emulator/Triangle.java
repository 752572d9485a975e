package dev.shaderlens.emulator;

import dev.shaderlens.emulator.translate.Port;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * A triangle set up for rasterising in homogeneous coordinates (Olano and Greer, 1997), where one
 * that reaches behind the eye needs no cutting: the pixels that it cannot cover fail an edge test.
 *
 * @param edges the edge opposite each corner, positive on the inside
 */
record Triangle(
    int index,
    Vertices vertices,
    Corner[] corners,
    Plane[] edges,
    double determinant,
    Screen.Area bounds) {
  /**
   * A vertex on the screen.
   *
   * @param h the homogeneous coordinate of x and y: 1, unless the vertex is behind the eye
   * @param scale what the clip coordinates were multiplied by to get there
   */
  record Corner(int vertex, double x, double y, double h, double z, double scale) {
    private static final double SUBPIXELS = 256;

    static Corner of(int vertex, double[] clip, int width, int height) {
      double w = clip[3];
      double x = (w + clip[0]) * width / 2;
      double y = (w - clip[1]) * height / 2;
      return w > 0
          ? new Corner(vertex, snap(x / w), snap(y / w), 1, clip[2], 1 / w)
          : new Corner(vertex, x, y, w, clip[2], 1);
    }

    /** Two triangles that share an edge get exactly opposite ones, so no pixel falls between. */
    Plane edgeTo(Corner next) {
      return new Plane(y * next.h - h * next.y, h * next.x - x * next.h, x * next.y - y * next.x);
    }

    private static double snap(double pixels) {
      return Math.rint(pixels * SUBPIXELS) / SUBPIXELS;
    }
  }

  /** The triangle, unless it has no area or is wholly behind the eye. */
  static Optional<Triangle> of(
      int index, Vertices vertices, Corner[] corners, int width, int height) {
    Plane first = corners[1].edgeTo(corners[2]);
    double determinant =
        first.perX() * corners[0].x()
            + first.perY() * corners[0].y()
            + first.constant() * corners[0].h();
    long inFront = Arrays.stream(corners).filter(corner -> corner.h() > 0).count();
    if (determinant == 0 || !Double.isFinite(determinant) || inFront == 0) {
      return Optional.empty();
    }
    Plane[] edges = new Plane[3];
    Arrays.setAll(
        edges,
        i -> corners[(i + 1) % 3].edgeTo(corners[(i + 2) % 3]).times(Math.signum(determinant)));
    DoubleSummaryStatistics xs = Arrays.stream(corners).mapToDouble(Corner::x).summaryStatistics();
    DoubleSummaryStatistics ys = Arrays.stream(corners).mapToDouble(Corner::y).summaryStatistics();
    Screen.Area bounds =
        inFront < 3
            ? new Screen.Area(0, 0, width, height)
            : new Screen.Area(
                (int) Math.max(0, xs.getMin()),
                (int) Math.max(0, ys.getMin()),
                (int) Math.min(width, xs.getMax() + 1),
                (int) Math.min(height, ys.getMax() + 1));
    return Optional.of(new Triangle(index, vertices, corners, edges, determinant, bounds));
  }

  /** Counter-clockwise in clip space is clockwise here, where y points down. */
  boolean facesFront() {
    return determinant < 0;
  }

  boolean missesTile(int left, int top) {
    return edges[0].isNegativeOver(left, top)
        || edges[1].isNegativeOver(left, top)
        || edges[2].isNegativeOver(left, top);
  }

  Plane inverseW() {
    return interpolate(Corner::scale);
  }

  Plane depth() {
    return interpolate(corner -> corner.z() * corner.scale());
  }

  /** A vertex output divided by w, which is what changes evenly under perspective. */
  Plane overW(Port port) {
    return interpolate(corner -> vertices.number(corner.vertex(), port) * corner.scale());
  }

  Plane linear(Port port) {
    return interpolate(corner -> vertices.number(corner.vertex(), port) * corner.h());
  }

  int flat(Port port) {
    return vertices.bits(corners[0].vertex(), port);
  }

  private Plane interpolate(ToDoubleFunction<Corner> value) {
    Plane sum = Plane.ZERO;
    for (int i = 0; i < 3; i++) {
      sum = sum.plus(edges[i].times(value.applyAsDouble(corners[i]) / Math.abs(determinant)));
    }
    return sum;
  }
}
