package dev.shaderlens.constant;

import static dev.shaderlens.constant.Arithmetic.add;
import static dev.shaderlens.constant.Arithmetic.divide;
import static dev.shaderlens.constant.Arithmetic.dot;
import static dev.shaderlens.constant.Arithmetic.multiply;
import static dev.shaderlens.constant.Arithmetic.subtract;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The built-in functions on constants, by their WGSL names. Those that the specification defines by
 * a formula follow it step by step, because each step can overflow.
 */
public final class Builtins {
  private Builtins() {}

  /** Calls a function on arguments that have the types of its parameters. */
  public static Value call(String name, Type result, List<Value> arguments) {
    Value first = arguments.getFirst();
    Value last = arguments.getLast();
    if (Packing.handles(name)) {
      return Packing.call(name, result, arguments);
    }
    return switch (name) {
      case "all" -> new Value.Bool(Values.scalars(first).stream().allMatch(Values::isTrue));
      case "any" -> new Value.Bool(Values.scalars(first).stream().anyMatch(Values::isTrue));
      case "cross" -> Values.compose(result, i -> minor(first, last, (i + 1) % 3, (i + 2) % 3));
      case "determinant" -> determinant(Values.scalars(first), first.type().partCount());
      case "distance" -> length(subtract(first, last));
      case "dot" -> dot(first, last);
      case "faceForward" ->
          Values.number(dot(arguments.get(1), last)) < 0 ? first : Arithmetic.negate(first);
      case "frexp", "modf" ->
          Values.compose(
              result,
              member ->
                  Values.byComponent(
                      result.part(member),
                      arguments,
                      parts -> split(name, member, result.part(member), parts.getFirst())));
      case "length" -> length(first);
      case "normalize" -> normalize(first);
      case "reflect" -> subtract(first, multiply(multiply(like(first, 2), dot(last, first)), last));
      case "refract" -> refract(first, arguments.get(1), last);
      case "transpose" -> Arithmetic.transpose(first);
      default -> Values.byComponent(result, arguments, parts -> ScalarBuiltins.call(name, parts));
    };
  }

  /** A number of the scalar type of another value. */
  static Value like(Value other, double number) {
    return Numbers.of(Objects.requireNonNull(other.type().scalar()), number);
  }

  private static Value minor(Value left, Value right, int i, int j) {
    return subtract(
        multiply(Values.part(left, i), Values.part(right, j)),
        multiply(Values.part(left, j), Values.part(right, i)));
  }

  /** Expands along the first row of a matrix that is given by columns. */
  private static Value determinant(List<Value> cells, int size) {
    if (size == 1) {
      return cells.getFirst();
    }
    Value sum = like(cells.getFirst(), 0);
    for (int column = 0; column < size; column++) {
      Value term = multiply(cells.get(column * size), determinantWithout(cells, size, column, 0));
      sum = column % 2 == 0 ? add(sum, term) : subtract(sum, term);
    }
    return sum;
  }

  private static Value determinantWithout(List<Value> cells, int size, int column, int row) {
    List<Value> rest = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      if (i / size != column && i % size != row) {
        rest.add(cells.get(i));
      }
    }
    return determinant(rest, size - 1);
  }

  /** The inverse of a square matrix, which only SkSL has. */
  public static Value inverse(Value matrix) {
    List<Value> cells = Values.scalars(matrix);
    int size = matrix.type().partCount();
    List<Value> adjugate = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      Value minor = determinantWithout(cells, size, i % size, i / size);
      adjugate.add((i % size + i / size) % 2 == 0 ? minor : Arithmetic.negate(minor));
    }
    return divide(Values.assemble(matrix.type(), adjugate), determinant(cells, size));
  }

  private static Value length(Value value) {
    return value.type() instanceof Scalar
        ? ScalarBuiltins.call("abs", List.of(value))
        : squareRoot(dot(value, value));
  }

  private static Value squareRoot(Value value) {
    return ScalarBuiltins.call("sqrt", List.of(value));
  }

  private static Value normalize(Value vector) {
    Value length = length(vector);
    if (Values.number(length) == 0) {
      throw new ConstantException("A vector of length zero cannot be normalized.", 0);
    }
    return divide(vector, length);
  }

  private static Value refract(Value incident, Value normal, Value ratio) {
    Value one = like(ratio, 1);
    Value cosine = dot(normal, incident);
    Value sineSquared = multiply(multiply(ratio, ratio), subtract(one, multiply(cosine, cosine)));
    Value remainder = subtract(one, sineSquared);
    if (Values.number(remainder) < 0) {
      return Value.zero(incident.type());
    }
    Value bend = add(multiply(ratio, cosine), squareRoot(remainder));
    return subtract(multiply(ratio, incident), multiply(bend, normal));
  }

  /** One member of the result of {@code frexp} or {@code modf}. */
  private static Value split(String name, int member, Type type, Value value) {
    double number = Values.number(value);
    Scalar scalar = Objects.requireNonNull(type.scalar());
    if (name.equals("modf")) {
      double whole = Numbers.truncate(number);
      return Numbers.of(scalar, member == 0 ? number - whole : whole);
    }
    // Scaling up first gives subnormal numbers their true exponent.
    int scale = Math.abs(number) < 1 ? Long.SIZE : 0;
    int exponent = number == 0 ? 0 : Math.getExponent(Math.scalb(number, scale)) + 1 - scale;
    return Numbers.of(scalar, member == 0 ? Math.scalb(number, -exponent) : exponent);
  }
}
