package dev.shaderlens.emulator;

/** A quantity that changes evenly across the screen. */
record Plane(double perX, double perY, double constant) {
  static final Plane ZERO = new Plane(0, 0, 0);

  double at(double x, double y) {
    return perX * x + perY * y + constant;
  }

  Plane times(double factor) {
    return new Plane(perX * factor, perY * factor, constant * factor);
  }

  Plane plus(Plane other) {
    return new Plane(perX + other.perX, perY + other.perY, constant + other.constant);
  }

  /** Scaled exactly, by a power of two, so that the slopes fit a float. */
  Plane normalised() {
    return times(Math.scalb(1.0, -Math.getExponent(Math.max(Math.abs(perX), Math.abs(perY)))));
  }

  /** Whether this is negative all over a {@link Tile}. */
  boolean isNegativeOver(int left, int top) {
    return at(perX > 0 ? left + Tile.WIDTH : left, perY > 0 ? top + Tile.HEIGHT : top) < 0;
  }

  /** Whether, with the inside where this is positive, it is a top or left edge. */
  boolean isTopOrLeft() {
    return perX > 0 || (perX == 0 && perY > 0);
  }
}
