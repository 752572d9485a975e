package dev.shaderlens.constant;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operators on constants, for both languages. Concrete integers wrap; any other result that its
 * type cannot hold is a {@link ConstantException}.
 */
public final class Arithmetic {
  private Arithmetic() {}

  /** Applies an operator by component, or as the linear-algebra product that {@code *} can be. */
  public static Value operate(Operator operator, Type result, List<Value> operands) {
    Value left = operands.getFirst();
    Value right = operands.getLast();
    if (operands.size() == 1) {
      return Values.byComponent(result, operands, parts -> unary(operator, parts.getFirst()));
    }
    if (operator == Operator.MULTIPLY && isProduct(left.type(), right.type())) {
      return product(result, left, right);
    }
    return Values.byComponent(
        result, operands, parts -> binary(operator, parts.get(0), parts.get(1)));
  }

  static Value add(Value left, Value right) {
    return spread(Operator.ADD, left, right);
  }

  static Value subtract(Value left, Value right) {
    return spread(Operator.SUBTRACT, left, right);
  }

  static Value multiply(Value left, Value right) {
    return spread(Operator.MULTIPLY, left, right);
  }

  static Value divide(Value left, Value right) {
    return spread(Operator.DIVIDE, left, right);
  }

  static Value negate(Value value) {
    return operate(Operator.NEGATE, value.type(), List.of(value));
  }

  static Value dot(Value left, Value right) {
    return Values.scalars(multiply(left, right)).stream().reduce(Arithmetic::add).orElseThrow();
  }

  static Value transpose(Value value) {
    Type.Matrix type = (Type.Matrix) value.type();
    Type.Matrix result = new Type.Matrix(type.element(), type.rows(), type.columns());
    return Values.compose(
        result,
        row -> Values.compose(result.column(), i -> Values.part(Values.part(value, i), row)));
  }

  static boolean less(Value left, Value right) {
    if (!(left instanceof Value.Int(Scalar type, long value))) {
      return Values.number(left) < Values.number(right);
    }
    long other = Values.integer(right);
    return type.isUnsigned() ? Long.compareUnsigned(value, other) < 0 : value < other;
  }

  /** Rejects a shift by as many bits as a concrete integer has, or more. */
  public static void checkShift(Scalar type, long bits) {
    int width = type.isWide() ? Long.SIZE : Integer.SIZE;
    if (bits < 0 || bits >= width) {
      throw new ConstantException(
          "A "
              + width
              + "-bit integer can be shifted by 0 to "
              + (width - 1)
              + " bits, not "
              + bits
              + ".",
          1);
    }
  }

  public static void checkDivisor(Value divisor) {
    for (Value scalar : Values.scalars(divisor)) {
      if (!Values.isTrue(scalar)) {
        throw new ConstantException("This divides by zero.", 1);
      }
    }
  }

  private static Value spread(Operator operator, Value left, Value right) {
    Type result = left.type() instanceof Scalar ? right.type() : left.type();
    return operate(operator, result, List.of(left, right));
  }

  private static boolean isProduct(Type left, Type right) {
    return (left instanceof Type.Matrix || right instanceof Type.Matrix)
        && !(left instanceof Scalar || right instanceof Scalar);
  }

  private static Value product(Type result, Value left, Value right) {
    if (left.type() instanceof Type.Vector) {
      return Values.compose(result, i -> dot(left, Values.part(right, i)));
    }
    return right.type() instanceof Type.Vector
        ? product(result, right, transpose(left))
        : Values.compose(result, i -> product(result.part(i), left, Values.part(right, i)));
  }

  private static Value unary(Operator operator, Value operand) {
    return switch (operand) {
      case Value.Int(Scalar type, long value) ->
          Numbers.wrap(type, operator == Operator.NEGATE ? -value : ~value);
      case Value.Real(Scalar type, double value) -> new Value.Real(type, -value);
      default -> new Value.Bool(!Values.isTrue(operand));
    };
  }

  private static Value binary(Operator operator, Value left, Value right) {
    if (operator.isComparison()) {
      return new Value.Bool(compare(operator, left, right));
    }
    if (operator == Operator.DIVIDE || operator == Operator.REMAINDER) {
      checkDivisor(right);
    }
    Value result =
        switch (left) {
          case Value.Int(Scalar type, long value) ->
              integers(operator, type, value, Values.integer(right));
          case Value.Real(Scalar type, double value) ->
              reals(operator, type, value, Values.number(right));
          default ->
              new Value.Bool(bits(operator, Values.integer(left), Values.integer(right)) != 0);
        };
    if (result == null) {
      String expression = Values.format(left) + " " + operator + " " + Values.format(right);
      throw Numbers.tooLarge(expression, left.type());
    }
    return result;
  }

  private static boolean compare(Operator operator, Value left, Value right) {
    boolean less = less(left, right);
    boolean greater = less(right, left);
    return switch (operator) {
      case LESS -> less;
      case GREATER -> greater;
      case LESS_OR_EQUAL -> !greater;
      case GREATER_OR_EQUAL -> !less;
      case EQUAL -> !less && !greater;
      default -> less || greater;
    };
  }

  private static long bits(Operator operator, long left, long right) {
    return switch (operator) {
      case AND, LOGICAL_AND -> left & right;
      case OR, LOGICAL_OR -> left | right;
      default -> left ^ right;
    };
  }

  private static @Nullable Value reals(Operator operator, Scalar type, double left, double right) {
    double exact =
        switch (operator) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> left / right;
          default -> {
            double quotient = Numbers.truncate(Numbers.round(type, left / right));
            yield left - Numbers.round(type, right * quotient);
          }
        };
    double rounded = Numbers.round(type, exact);
    return Double.isFinite(rounded) ? new Value.Real(type, rounded) : null;
  }

  private static @Nullable Value integers(Operator operator, Scalar type, long left, long right) {
    if (operator.isShift() && !type.isAbstract()) {
      checkShift(type, right);
    }
    try {
      if (type.isWide()) {
        return new Value.Int(type, wide(operator, type.isUnsigned(), left, right));
      }
      long result =
          switch (operator) {
            case ADD -> Math.addExact(left, right);
            case SUBTRACT -> Math.subtractExact(left, right);
            case MULTIPLY -> type.isAbstract() ? Math.multiplyExact(left, right) : left * right;
            case DIVIDE -> exactly(type, Math.divideExact(left, right));
            case REMAINDER -> left - right * exactly(type, Math.divideExact(left, right));
            case SHIFT_LEFT -> exactly(type, shiftLeftExact(left, right));
            case SHIFT_RIGHT -> left >> Math.min(right, Long.SIZE - 1);
            default -> bits(operator, left, right);
          };
      return Numbers.wrap(type, result);
    } catch (ArithmeticException _) {
      return null;
    }
  }

  private static long wide(Operator operator, boolean unsigned, long left, long right) {
    return switch (operator) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> unsigned ? Long.divideUnsigned(left, right) : Math.divideExact(left, right);
      case REMAINDER -> unsigned ? Long.remainderUnsigned(left, right) : left % right;
      case SHIFT_LEFT -> left << right;
      case SHIFT_RIGHT -> unsigned ? left >>> right : left >> right;
      default -> bits(operator, left, right);
    };
  }

  private static long shiftLeftExact(long value, long bits) {
    if (value != 0 && (bits >= Long.SIZE || (value << bits) >> bits != value)) {
      throw new ArithmeticException();
    }
    return value << bits;
  }

  private static long exactly(Scalar type, long value) {
    if (!Numbers.fits(value, type)) {
      throw new ArithmeticException();
    }
    return value;
  }
}
