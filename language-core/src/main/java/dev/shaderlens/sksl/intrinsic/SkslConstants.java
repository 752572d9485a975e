package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.Builtins;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Folds what Skia folds, with the shared arithmetic. A result that its type cannot hold is no error
 * in SkSL: it is null here, and left to run time.
 */
public final class SkslConstants {

  private SkslConstants() {}

  /** Converts each scalar of a value. Throws {@link ConstantException} if one is out of range. */
  public static Value cast(Value value, Type type) {
    if (!(type instanceof Scalar scalar)) {
      return value.type().equals(type)
          ? value
          : Values.compose(type, i -> cast(Values.part(value, i), type.part(i)));
    }
    double number = Values.number(value);
    if (!inRange(number, scalar)) {
      String shown = Values.format(value, SkslTypes::spell);
      throw new ConstantException(
          "`%s` is out of range for `%s`.".formatted(shown, SkslTypes.spell(type)));
    }
    return Numbers.of(scalar, scalar.isFloat() ? (float) number : number);
  }

  public static @Nullable Value operate(Operator operator, Type result, List<Value> operands) {
    // Integers are computed without wrapping, so that an overflow shows.
    return attempt(
        result,
        () ->
            Arithmetic.operate(
                operator, widened(result), operands.stream().map(SkslConstants::widened).toList()));
  }

  /** Negation alone may not overflow. Throws {@link ConstantException} if it does. */
  public static void checkNegation(Value operand) {
    for (Value part : Values.scalars(operand)) {
      if (part instanceof Value.Int(Scalar type, long number)) {
        cast(new Value.Int(Scalar.ABSTRACT_INT, -number), type.isAbstract() ? Scalar.I32 : type);
      }
    }
  }

  public static boolean equal(Value left, Value right) {
    return left instanceof Value.Composite(Type _, List<Value> parts)
        ? IntStream.range(0, parts.size()).allMatch(i -> equal(parts.get(i), Values.part(right, i)))
        : Values.number(left) == Values.number(right);
  }

  /** Calls a {@code @const} built-in. Its {@code as} tag names the shared function or operator. */
  public static @Nullable Value call(Resolved resolved, List<Value> arguments) {
    Type result = resolved.result();
    String operator = resolved.overload().argument("operator");
    if (operator != null) {
      return attempt(
          result,
          () ->
              Values.byComponent(
                  result,
                  arguments,
                  parts ->
                      Arithmetic.operate(
                          Operator.valueOf(operator),
                          Objects.requireNonNull(result.scalar()),
                          parts)));
    }
    String name =
        Objects.requireNonNullElse(resolved.overload().argument("as"), resolved.overload().name());
    Value first = arguments.getFirst();
    Value last = arguments.getLast();
    return attempt(
        result,
        () ->
            switch (name) {
              case "clamp" ->
                  Builtins.call(
                      "min",
                      result,
                      List.of(Builtins.call("max", result, arguments.subList(0, 2)), last));
              case "mod" -> ofReals(result, arguments, (x, y) -> x - y * Math.floor(x / y));
              case "pow" -> ofReals(result, arguments, Math::pow);
              case "outerProduct" ->
                  Values.compose(
                      result,
                      i ->
                          Arithmetic.operate(
                              Operator.MULTIPLY,
                              first.type(),
                              List.of(first, Values.part(last, i))));
              case "inverse" -> Builtins.inverse(first);
              default -> Builtins.call(name, result, arguments);
            });
  }

  private static Value ofReals(Type result, List<Value> arguments, DoubleBinaryOperator function) {
    return Values.byComponent(
        result,
        arguments,
        parts ->
            Numbers.of(
                Scalar.F32,
                function.applyAsDouble(Values.number(parts.get(0)), Values.number(parts.get(1)))));
  }

  private static @Nullable Value attempt(Type result, Supplier<Value> computation) {
    try {
      Value value = computation.get();
      return Values.assemble(
          result,
          Values.scalars(value).stream()
              .map(part -> cast(part, Objects.requireNonNull(result.scalar())))
              .toList());
    } catch (ConstantException _) {
      return null;
    }
  }

  private static Type widened(Type type) {
    Scalar scalar = Objects.requireNonNull(type.scalar());
    return type.withScalar(scalar.isInteger() ? Scalar.ABSTRACT_INT : scalar.concrete());
  }

  private static Value widened(Value value) {
    return Numbers.convert(value, widened(value.type()));
  }

  private static boolean inRange(double number, Scalar type) {
    return switch (type) {
      case BOOL, I64, U64, F64 -> true;
      case F32, ABSTRACT_FLOAT -> Math.abs(number) <= Float.MAX_VALUE;
      case HALF, F16 -> Math.abs(number) <= Numbers.F16_MAX;
      case I32, ABSTRACT_INT -> number >= Integer.MIN_VALUE && number <= Integer.MAX_VALUE;
      case SHORT -> number >= Short.MIN_VALUE && number <= Short.MAX_VALUE;
      case U32 -> number >= 0 && number <= 0xFFFF_FFFFL;
      case USHORT -> number >= 0 && number <= 0xFFFF;
    };
  }
}
