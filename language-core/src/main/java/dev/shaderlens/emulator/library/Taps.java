package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.resource.Sampler;
import java.util.function.UnaryOperator;

/**
 * The two texels along one axis that a sample falls between.
 *
 * @param weight the share of the high one
 */
record Taps(Value low, Value high, Value weight) {
  /**
   * Applies an address mode. With a border, the taps may lie one or two texels outside.
   *
   * @param offset in texels
   * @param bias a half to filter, or zero to have the nearest texel as the high tap
   */
  static Taps of(Sampler.Address mode, Value coordinate, Value size, Value offset, double bias) {
    Builder builder = size.builder();
    Value width = size.toFloat();
    Value shift = offset.toFloat().plus(bias);
    return switch (mode) {
      case CLAMP_TO_EDGE -> {
        Taps taps = around(coordinate.fma(width, shift).max(builder.number(0)).min(width));
        yield new Taps(
            taps.low.apply(Primitive.MAX_SIGNED, builder.integer(0)),
            taps.high.apply(Primitive.MIN_SIGNED, size.add(-1)),
            taps.weight);
      }
      case CLAMP_TO_BORDER -> {
        Taps taps =
            around(coordinate.fma(width, shift.plus(1)).max(builder.number(0)).min(width.plus(2)));
        yield new Taps(taps.low.add(-1), taps.high.add(-1), taps.weight);
      }
      case REPEAT -> {
        Value moved =
            offset.isConstant(0) ? coordinate : coordinate.plus(offset.toFloat().over(width));
        Taps taps = around(Floats.fract(moved).fma(width, builder.number(bias)));
        yield new Taps(
            taps.low.apply(Primitive.MIN_UNSIGNED, size.add(-1)),
            taps.high.apply(Primitive.MIN_UNSIGNED, taps.high.subtract(size)),
            taps.weight);
      }
      case MIRROR_REPEAT -> {
        Value period = size.shiftLeft(1);
        Taps taps = of(Sampler.Address.REPEAT, coordinate.times(0.5), period, offset, bias);
        UnaryOperator<Value> mirror =
            tap -> tap.apply(Primitive.MIN_SIGNED, period.add(-1).subtract(tap));
        yield new Taps(mirror.apply(taps.low), mirror.apply(taps.high), taps.weight);
      }
    };
  }

  /** The position is never negative, so that truncating it is taking its floor. */
  private static Taps around(Value position) {
    Value high = position.toSigned();
    return new Taps(high.add(-1), high, position.minus(high.toFloat()));
  }
}
