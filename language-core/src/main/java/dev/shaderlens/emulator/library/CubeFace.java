package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;

/** The face of a cube that a direction points at, as in Vulkan's "Cube Map Face Selection". */
record CubeFace(Value alongZ, Value alongY, Value sign) {
  static final int COUNT = 6;

  static CubeFace facing(Scalars direction) {
    Scalars size = direction.map(Value::abs);
    Value alongZ = size.get(0).max(size.get(1)).atMost(size.get(2));
    Value alongY = size.get(0).atMost(size.get(1));
    Value major =
        alongZ.select(direction.get(2), alongY.select(direction.get(1), direction.get(0)));
    return new CubeFace(alongZ, alongY, major.and(Integer.MIN_VALUE));
  }

  /** From 0 for +x to 5 for -z. */
  Value number() {
    Builder builder = sign.builder();
    return pick(builder.integer(0), builder.integer(2), builder.integer(4))
        .add(sign.shiftRight(31));
  }

  /** Where on the face a direction points, from 0 to 1. */
  Scalars coordinates(Scalars direction) {
    Scalars local = local(direction);
    return local.slice(0, 2).map(side -> side.over(local.get(2)).times(0.5).plus(0.5));
  }

  /** How {@link #coordinates} change as the direction changes by {@code change}. */
  Scalars gradient(Scalars direction, Scalars change) {
    Scalars local = local(direction);
    Scalars localChange = local(change);
    Value inverse = local.get(2).reciprocal();
    return localChange
        .slice(0, 2)
        .minus(local.slice(0, 2).times(localChange.get(2).times(inverse)))
        .times(inverse.times(0.5));
  }

  /** The inverse of {@link #coordinates}, which may lie beyond the edge of the face. */
  Scalars direction(Scalars coordinates) {
    Value right = coordinates.get(0).times(2).plus(-1);
    Value down = coordinates.get(1).times(2).plus(-1);
    Value out = sign.builder().number(1).xor(sign);
    return Scalars.of(
        pick(out, right, right.xor(sign)),
        pick(down.negate(), out, down.negate()),
        pick(right.negate().xor(sign), down.xor(sign), out));
  }

  /** A vector as rightwards, downwards and outwards. */
  private Scalars local(Scalars vector) {
    Value x = vector.get(0);
    Value y = vector.get(1);
    Value z = vector.get(2);
    return Scalars.of(
        pick(z.negate().xor(sign), x, x.xor(sign)),
        pick(y.negate(), z.xor(sign), y.negate()),
        pick(x, y, z).xor(sign));
  }

  private Value pick(Value forX, Value forY, Value forZ) {
    return alongZ.select(forZ, alongY.select(forY, forX));
  }
}
