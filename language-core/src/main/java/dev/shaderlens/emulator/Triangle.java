package dev.shaderlens.emulator;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;

/**
 * A triangle set up for rasterising in homogeneous coordinates (Olano and Greer, 1997), where one
 * that reaches behind the eye needs no cutting: the pixels that it cannot cover fail an edge test.
 *
 * @param edges the edge opposite each corner, scaled to give the corner's weight
 */
record Triangle(int index, Corner[] corners, Edge[] edges, double determinant, Screen.Area bounds) {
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

    private static double snap(double pixels) {
      return Math.rint(pixels * SUBPIXELS) / SUBPIXELS;
    }
  }

  /** A line, with the inside where {@link #at} is positive. */
  record Edge(double perX, double perY, double constant) {
    /** Two triangles that share an edge get exactly opposite ones, so no pixel falls between. */
    static Edge through(Corner a, Corner b, double sign) {
      return new Edge(
          sign * (a.y() * b.h() - a.h() * b.y()),
          sign * (a.h() * b.x() - a.x() * b.h()),
          sign * (a.x() * b.y() - a.y() * b.x()));
    }

    double at(double x, double y) {
      return perX * x + perY * y + constant;
    }

    /** A pixel right on an edge belongs to the triangle whose top or left edge that is. */
    boolean admits(double distance) {
      return distance > 0 || (distance == 0 && (perX > 0 || (perX == 0 && perY > 0)));
    }
  }

  /** The triangle, unless it has no area or is wholly behind the eye. */
  static Optional<Triangle> of(int index, Corner[] corners, int width, int height) {
    Edge first = Edge.through(corners[1], corners[2], 1);
    double determinant =
        first.perX() * corners[0].x()
            + first.perY() * corners[0].y()
            + first.constant() * corners[0].h();
    long inFront = Arrays.stream(corners).filter(corner -> corner.h() > 0).count();
    if (determinant == 0 || !Double.isFinite(determinant) || inFront == 0) {
      return Optional.empty();
    }
    Edge[] edges = new Edge[3];
    Arrays.setAll(
        edges,
        i -> Edge.through(corners[(i + 1) % 3], corners[(i + 2) % 3], Math.signum(determinant)));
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
    return Optional.of(new Triangle(index, corners, edges, determinant, bounds));
  }

  /** Counter-clockwise in clip space is clockwise here, where y points down. */
  boolean facesFront() {
    return determinant < 0;
  }

  /** Whether a square of pixels lies wholly outside one edge. */
  boolean misses(int left, int top, int size) {
    for (Edge edge : edges) {
      if (edge.at(edge.perX() > 0 ? left + size : left, edge.perY() > 0 ? top + size : top) < 0) {
        return true;
      }
    }
    return false;
  }
}
