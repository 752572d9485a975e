package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.kernel.Vectors;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;

/** Operations across the active lanes of a subgroup, which is one vector. */
public record Subgroup(Value active) {
  public static final int SIZE = Vectors.LENGTH;

  /** The number of each lane in its subgroup. */
  public static Value index(Builder builder) {
    return builder.lane().and(SIZE - 1);
  }

  /** The value that another lane has. The number of the lane wraps around. */
  public static Value read(Value value, Value lane) {
    return value.apply(Primitive.SHUFFLE, lane);
  }

  /** Combines the values of each cluster of neighbouring lanes. */
  public Value reduce(Value value, Primitive combine, int identity, int cluster) {
    Builder builder = value.builder();
    Value total = active.select(value, builder.integer(identity));
    for (int distance = 1; distance < Math.min(cluster, SIZE); distance *= 2) {
      total = total.apply(combine, read(total, index(builder).xor(distance)));
    }
    return total;
  }

  /** Combines the values of the lanes up to each lane, itself included or not. */
  public Value scan(Value value, Primitive combine, int identity, boolean inclusive) {
    Value nothing = value.builder().integer(identity);
    Value total = active.select(value, nothing);
    for (int distance = 1; distance < SIZE; distance *= 2) {
      total = total.apply(combine, earlier(total, distance, nothing));
    }
    return inclusive ? total : earlier(total, 1, nothing);
  }

  /** A bit for each active lane in which a condition holds. */
  public Value ballot(Value condition) {
    return reduce(condition.and(ownBit(condition.builder())), Primitive.OR, 0, SIZE);
  }

  public static Value ownBit(Builder builder) {
    return builder.integer(1).shiftLeft(index(builder));
  }

  public Value firstLane() {
    return reduce(index(active.builder()), Primitive.MIN_SIGNED, SIZE, SIZE);
  }

  public Value all(Value condition) {
    return reduce(condition, Primitive.BOTH, -1, SIZE);
  }

  private static Value earlier(Value value, int distance, Value otherwise) {
    Value lane = index(value.builder()).add(-distance);
    return Integers.isNegative(lane).select(otherwise, read(value, lane));
  }
}
