package dev.shaderlens.constant;

import static dev.shaderlens.constant.Arithmetic.add;
import static dev.shaderlens.constant.Arithmetic.divide;
import static dev.shaderlens.constant.Arithmetic.less;
import static dev.shaderlens.constant.Arithmetic.multiply;
import static dev.shaderlens.constant.Arithmetic.subtract;
import static dev.shaderlens.constant.Builtins.like;

import dev.shaderlens.type.Scalar;
import java.util.List;

/** The built-in functions that work on each component by itself. */
final class ScalarBuiltins {
  private static final double LN_2 = Math.log(2);

  /** From here on, adding 1 to a square changes nothing. */
  private static final double LARGE = 0x1p28;

  private ScalarBuiltins() {}

  static Value call(String name, List<Value> arguments) {
    Value first = arguments.getFirst();
    Value second = arguments.get(Math.min(1, arguments.size() - 1));
    Value last = arguments.getLast();
    return switch (name) {
      case "abs" -> less(first, like(first, 0)) ? Arithmetic.negate(first) : first;
      case "clamp" -> clamp(first, second, last);
      case "degrees" -> multiply(first, divide(like(first, 180), like(first, Math.PI)));
      case "fma" -> add(multiply(first, second), last);
      case "max" -> less(first, last) ? last : first;
      case "min" -> less(last, first) ? last : first;
      case "mix" -> add(multiply(first, subtract(like(last, 1), last)), multiply(second, last));
      case "quantizeToF16" -> Numbers.convert(Numbers.convert(first, Scalar.F16), first.type());
      case "radians" -> multiply(first, divide(like(first, Math.PI), like(first, 180)));
      case "saturate" -> clamp(first, like(first, 0), like(first, 1));
      case "select" -> Values.isTrue(last) ? second : first;
      case "sign" -> like(first, Math.signum(Values.number(first)) + 0.0);
      case "smoothstep" -> smoothstep(first, second, last);
      case "step" -> like(first, less(last, first) ? 0 : 1);
      default ->
          first instanceof Value.Int integer
              ? Numbers.wrap(integer.type(), ofBits(name, integer, arguments))
              : ofReals(name, (Value.Real) first, arguments);
    };
  }

  private static Value clamp(Value value, Value low, Value high) {
    if (less(high, low)) {
      throw new ConstantException(
          "The lower bound of `clamp`, %s, is above its upper bound, %s."
              .formatted(Values.format(low), Values.format(high)));
    }
    return less(value, low) ? low : less(high, value) ? high : value;
  }

  private static Value smoothstep(Value low, Value high, Value x) {
    if (!less(low, high) && !less(high, low)) {
      throw new ConstantException(
          "The edges of `smoothstep` must differ, but both are " + Values.format(low) + ".");
    }
    Value t = call("saturate", List.of(divide(subtract(x, low), subtract(high, low))));
    return multiply(multiply(t, t), subtract(like(t, 3), multiply(like(t, 2), t)));
  }

  private static Value ofReals(String name, Value.Real first, List<Value> arguments) {
    double x = first.value();
    double y = Values.number(arguments.getLast());
    checkDomain(name, first, y);
    double result = Numbers.round(first.type(), compute(name, x, y));
    if (!Double.isFinite(result)) {
      String written = String.join(", ", arguments.stream().map(Values::format).toList());
      throw Numbers.tooLarge(name + "(" + written + ")", first.type());
    }
    return new Value.Real(first.type(), result);
  }

  private static void checkDomain(String name, Value.Real first, double y) {
    double x = first.value();
    String needed =
        switch (name) {
          case "acos", "asin" -> Math.abs(x) <= 1 ? null : "from -1 to 1";
          case "acosh" -> x >= 1 ? null : "of at least 1";
          case "atanh" -> Math.abs(x) < 1 ? null : "strictly between -1 and 1";
          case "inverseSqrt", "log", "log2" -> x > 0 ? null : "above 0";
          case "sqrt" -> x >= 0 ? null : "of at least 0";
          case "pow" ->
              x > 0 || (x == 0 && y > 0) ? null : "above 0, or 0 with a positive exponent";
          default -> null;
        };
    if (needed != null) {
      throw new ConstantException(
          "`%s` needs a value %s, but this is %s.".formatted(name, needed, Values.format(first)),
          0);
    }
    int limit = first.type() == Scalar.F16 ? 16 : first.type().isAbstract() ? 1024 : 128;
    if (name.equals("ldexp") && y > limit) {
      throw new ConstantException(
          "The exponent of `ldexp` can be at most %s for `%s`.".formatted(limit, first.type()), 1);
    }
  }

  private static double compute(String name, double x, double y) {
    return switch (name) {
      case "acos" -> Math.acos(x);
      case "acosh" -> x > LARGE ? Math.log(x) + LN_2 : Math.log(x + Math.sqrt(x * x - 1));
      case "asin" -> Math.asin(x);
      case "asinh" -> Math.copySign(asinh(Math.abs(x)), x);
      case "atan" -> Math.atan(x);
      case "atan2" -> Math.atan2(x, y);
      case "atanh" -> (Math.log1p(x) - Math.log1p(-x)) / 2;
      case "ceil" -> Math.ceil(x);
      case "cos" -> Math.cos(x);
      case "cosh" -> Math.cosh(x);
      case "exp" -> Math.exp(x);
      case "exp2" -> Math.pow(2, x);
      case "floor" -> Math.floor(x);
      case "fract" -> x - Math.floor(x);
      case "inverseSqrt" -> 1 / Math.sqrt(x);
      case "ldexp" -> Math.scalb(x, (int) y);
      case "log" -> Math.log(x);
      case "log2" -> Math.getExponent(x) + Math.log(Math.scalb(x, -Math.getExponent(x))) / LN_2;
      case "pow" -> Math.pow(x, y);
      case "round" -> Math.rint(x);
      case "sin" -> Math.sin(x);
      case "sinh" -> Math.sinh(x);
      case "sqrt" -> Math.sqrt(x);
      case "tan" -> Math.tan(x);
      case "tanh" -> Math.tanh(x);
      case "trunc" -> Numbers.truncate(x);
      default -> throw new IllegalArgumentException("No constant evaluation for " + name);
    };
  }

  private static double asinh(double x) {
    return x > LARGE ? Math.log(x) + LN_2 : Math.log1p(x + x * x / (1 + Math.sqrt(x * x + 1)));
  }

  private static long ofBits(String name, Value.Int first, List<Value> arguments) {
    int bits = (int) first.value();
    return switch (name) {
      case "countLeadingZeros" -> Integer.numberOfLeadingZeros(bits);
      case "countOneBits" -> Integer.bitCount(bits);
      case "countTrailingZeros" -> Integer.numberOfTrailingZeros(bits);
      case "firstLeadingBit" ->
          Integer.SIZE - 1 - Integer.numberOfLeadingZeros(first.value() < 0 ? ~bits : bits);
      case "firstTrailingBit" -> bits == 0 ? -1 : Integer.numberOfTrailingZeros(bits);
      case "reverseBits" -> Integer.reverse(bits);
      case "extractBits", "insertBits" -> bitField(first, arguments);
      default -> throw new IllegalArgumentException("No constant evaluation for " + name);
    };
  }

  /** Extracts a field or, given new bits for it as well, replaces it. */
  private static long bitField(Value.Int first, List<Value> arguments) {
    long offset = Values.integer(arguments.get(arguments.size() - 2));
    long count = Values.integer(arguments.getLast());
    if (offset + count > Integer.SIZE) {
      throw new ConstantException(
          "A field of %s bits at offset %s does not fit in 32 bits.".formatted(count, offset));
    }
    long mask = ((1L << count) - 1) << offset;
    if (arguments.size() == 4) {
      return (first.value() & ~mask) | ((Values.integer(arguments.get(1)) << offset) & mask);
    }
    long field = (first.value() & mask) >> offset;
    long unused = Long.SIZE - count;
    return first.type().isUnsigned() ? field : (field << unused) >> unused;
  }
}
