package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;

/** Derivatives. Four lanes make a quad: top left, top right, bottom left, bottom right. */
public final class Quads {
  /** The bit of a lane's number that says right rather than left. */
  public static final int ACROSS = 1;

  /** The bit that says bottom rather than top. */
  public static final int DOWN = 2;

  private Quads() {}

  /** The difference along a lane's own row or column. */
  public static Value fine(Value value, int direction) {
    return difference(value, value.builder().lane().and(~direction), direction);
  }

  /** The difference along the first row or column of the quad. */
  public static Value coarse(Value value, int direction) {
    return difference(value, corner(value.builder()), direction);
  }

  /** Whether a condition holds anywhere in a lane's quad. */
  public static Value any(Value condition) {
    return new Subgroup(condition.builder().truth(true)).reduce(condition, Primitive.OR, 0, 4);
  }

  public static Value corner(Builder builder) {
    return builder.lane().and(~(ACROSS | DOWN));
  }

  private static Value difference(Value value, Value from, int direction) {
    return Subgroup.read(value, from.add(direction)).minus(Subgroup.read(value, from));
  }
}
