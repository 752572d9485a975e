package dev.shaderlens.sksl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.function.Function;

/** The {@code blend_} functions, by the formulas of the W3C's "Compositing and Blending". */
final class BlendModes {
  private static final Type RGB = new Type.Vector(Scalar.F32, 3);
  private static final Type RGBA = new Type.Vector(Scalar.F32, 4);

  /** Keeps a division defined where its result is dropped or limited anyway. */
  private static final double TINY = 1e-20;

  private final IrBuilder builder;

  BlendModes(IrBuilder builder) {
    this.builder = builder;
  }

  /** The last two arguments are the premultiplied source and destination. */
  Operand call(String function, List<Operand> arguments) {
    String mode = function.substring("blend_".length());
    Operand source = arguments.get(arguments.size() - 2);
    Operand backdrop = arguments.getLast();
    if (arguments.size() == 2) {
      return blend(mode, source, backdrop);
    }
    Operand choice = arguments.getFirst();
    Function<String, Operand> as = name -> blend(name, source, backdrop);
    return switch (mode) {
      case "porter_duff" -> porterDuff(choice, source, backdrop);
      case "overlay" ->
          builder.select(
              builder.convert(choice, Scalar.BOOL), as.apply("hard_light"), as.apply("overlay"));
      case "darken" ->
          builder.select(
              builder.binary(Operator.LESS, choice, 0), as.apply("lighten"), as.apply("darken"));
      default -> {
        List<Operand> flags = builder.parts(builder.convert(choice, Scalar.BOOL));
        yield builder.select(
            flags.get(0),
            builder.select(flags.get(1), as.apply("saturation"), as.apply("luminosity")),
            builder.select(flags.get(1), as.apply("hue"), as.apply("color")));
      }
    };
  }

  private Operand blend(String mode, Operand source, Operand backdrop) {
    Operand factors =
        switch (mode) {
          case "clear" -> numbers(0, 0, 0, 0);
          case "src" -> numbers(1, 0, 0, 0);
          case "dst" -> numbers(0, 1, 0, 0);
          case "src_over" -> numbers(1, 1, 0, -1);
          case "dst_over" -> numbers(1, 1, -1, 0);
          case "src_in" -> numbers(0, 0, 1, 0);
          case "dst_in" -> numbers(0, 0, 0, 1);
          case "src_out" -> numbers(1, 0, -1, 0);
          case "dst_out" -> numbers(0, 1, 0, -1);
          case "src_atop" -> numbers(0, 1, 1, -1);
          case "dst_atop" -> numbers(1, 0, -1, 1);
          case "xor" -> numbers(1, 1, -1, -1);
          default -> null;
        };
    if (factors != null) {
      return porterDuff(factors, source, backdrop);
    }
    if (mode.equals("plus") || mode.equals("modulate")) {
      return mode.equals("plus")
          ? builder.math(Opcode.MIN, plus(source, backdrop), number(1))
          : times(source, backdrop);
    }
    // Where only one colour is, it shows; where both are, their mix does.
    Operand mixed =
        builder.construct(
            RGBA, List.of(mix(mode, straight(source), straight(backdrop)), number(1)));
    return plus(
        blend("xor", source, backdrop),
        times(mixed, times(builder.part(source, 3), builder.part(backdrop, 3))));
  }

  private Operand porterDuff(Operand factors, Operand source, Operand backdrop) {
    List<Operand> factor = builder.parts(factors);
    return plus(
        times(source, plus(factor.get(0), times(factor.get(2), builder.part(backdrop, 3)))),
        times(backdrop, plus(factor.get(1), times(factor.get(3), builder.part(source, 3)))));
  }

  private Operand mix(String mode, Operand source, Operand backdrop) {
    return switch (mode) {
      case "multiply" -> times(source, backdrop);
      case "screen" -> minus(plus(source, backdrop), times(source, backdrop));
      case "overlay" -> mix("hard_light", backdrop, source);
      case "darken" -> builder.math(Opcode.MIN, source, backdrop);
      case "lighten" -> builder.math(Opcode.MAX, source, backdrop);
      case "color_dodge" -> builder.math(Opcode.MIN, over(backdrop, inverted(source)), number(1));
      case "color_burn" -> inverted(mix("color_dodge", inverted(source), inverted(backdrop)));
      case "hard_light" -> {
        Operand doubled = plus(source, source);
        yield upTo(
            source,
            0.5,
            times(backdrop, doubled),
            mix("screen", backdrop, minus(doubled, number(1))));
      }
      case "soft_light" -> softLight(source, backdrop);
      case "difference" -> builder.math(Opcode.ABS, minus(source, backdrop));
      case "exclusion" -> minus(mix("screen", source, backdrop), times(source, backdrop));
      case "hue" -> withLuminosity(withSaturation(source, backdrop), backdrop);
      case "saturation" -> withLuminosity(withSaturation(backdrop, source), backdrop);
      case "color" -> withLuminosity(source, backdrop);
      case "luminosity" -> withLuminosity(backdrop, source);
      default -> throw new IllegalStateException("no blend mode " + mode);
    };
  }

  private Operand softLight(Operand source, Operand backdrop) {
    Operand strength = minus(plus(source, source), number(1));
    Operand cubic =
        times(
            plus(times(minus(times(backdrop, number(16)), number(12)), backdrop), number(4)),
            backdrop);
    Operand lightest = upTo(backdrop, 0.25, cubic, builder.math(Opcode.SQRT, backdrop));
    return plus(
        backdrop,
        times(
            strength,
            upTo(source, 0.5, times(backdrop, inverted(backdrop)), minus(lightest, backdrop))));
  }

  private Operand withSaturation(Operand color, Operand model) {
    Operand least = extreme(Opcode.MIN, color);
    Operand saturation = minus(extreme(Opcode.MAX, model), extreme(Opcode.MIN, model));
    return over(times(minus(color, least), saturation), minus(extreme(Opcode.MAX, color), least));
  }

  /** Channels that leave the range are drawn towards the luminosity. */
  private Operand withLuminosity(Operand color, Operand model) {
    Operand level = luminosity(model);
    Operand spread = minus(color, luminosity(color));
    Operand below = over(level, builder.unary(Operator.NEGATE, extreme(Opcode.MIN, spread)));
    Operand above = over(inverted(level), extreme(Opcode.MAX, spread));
    return plus(
        level,
        times(spread, builder.math(Opcode.MIN, builder.math(Opcode.MIN, below, above), number(1))));
  }

  private Operand luminosity(Operand color) {
    return builder.apply(Opcode.DOT, Scalar.F32, color, numbers(0.3, 0.59, 0.11));
  }

  private Operand extreme(Opcode which, Operand color) {
    return builder.parts(color).stream().reduce((a, b) -> builder.math(which, a, b)).orElseThrow();
  }

  private Operand straight(Operand premultiplied) {
    return over(builder.leading(premultiplied, RGB.partCount()), builder.part(premultiplied, 3));
  }

  private Operand upTo(Operand value, double limit, Operand low, Operand high) {
    return builder.select(builder.binary(Operator.LESS_OR_EQUAL, value, limit), low, high);
  }

  private Operand numbers(double... values) {
    return builder.construct(new Type.Vector(Scalar.F32, values.length), i -> number(values[i]));
  }

  private static Operand number(double value) {
    return Constant.of(Scalar.F32, (float) value);
  }

  private Operand inverted(Operand value) {
    return minus(number(1), value);
  }

  private Operand plus(Operand left, Operand right) {
    return builder.binary(Operator.ADD, left, right);
  }

  private Operand minus(Operand left, Operand right) {
    return builder.binary(Operator.SUBTRACT, left, right);
  }

  private Operand times(Operand left, Operand right) {
    return builder.binary(Operator.MULTIPLY, left, right);
  }

  private Operand over(Operand left, Operand right) {
    return builder.binary(Operator.DIVIDE, left, builder.math(Opcode.MAX, right, number(TINY)));
  }
}
