package dev.shaderlens.emulator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a fragment shader with no vertex shader covers, and what its inputs are there.
 *
 * @param area the pixels to draw
 * @param step the side of the blocks that each take the colour of their middle
 * @param inputs for each location, a gradient for each component
 */
public record Screen(
    int width, int height, Area area, int step, Map<Integer, List<Gradient>> inputs) {
  /** A rectangle of pixels; the right and bottom are not in it. */
  public record Area(int left, int top, int right, int bottom) {
    boolean contains(int x, int y) {
      return x >= left && x < right && y >= top && y < bottom;
    }
  }

  /** A value that changes evenly as u and v go from 0 to 1, rightwards and downwards. */
  public record Gradient(float constant, float perU, float perV) {
    public static final Gradient U = new Gradient(0, 1, 0);
    public static final Gradient V = new Gradient(0, 0, 1);

    public static Gradient constant(float value) {
      return new Gradient(value, 0, 0);
    }
  }

  public static Screen whole(int width, int height) {
    return new Screen(width, height, new Area(0, 0, width, height), 1, Map.of());
  }

  public Screen within(int x, int y, int columns, int rows) {
    return new Screen(
        width,
        height,
        new Area(
            Math.max(0, x),
            Math.max(0, y),
            Math.min(width, x + columns),
            Math.min(height, y + rows)),
        step,
        inputs);
  }

  public Screen coarse(int blockSize) {
    return new Screen(width, height, area, Math.max(1, blockSize), inputs);
  }

  /** Feeds an input. Integers get the truncated value, and an input that is not fed is zero. */
  public Screen input(int location, Gradient... components) {
    Map<Integer, List<Gradient>> more = new HashMap<>(inputs);
    more.put(location, List.of(components));
    return new Screen(width, height, area, step, Map.copyOf(more));
  }

  Gradient gradient(int location, int component) {
    List<Gradient> components = inputs.getOrDefault(location, List.of());
    return component < components.size() ? components.get(component) : Gradient.constant(0);
  }
}
