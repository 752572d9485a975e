package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.Builtins;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates WGSL's const-expressions, and checks the constant operands of the others. Every method
 * throws {@link ConstantException} for a shader-creation error.
 */
public final class WgslConstants {
  private static final int MAX_SUBGROUP_SIZE = 128;

  private WgslConstants() {}

  /** A value constructor or, without arguments, a zero value. */
  public static Value construct(Type type, List<Value> arguments) {
    if (arguments.isEmpty()) {
      return Value.zero(type);
    }
    Scalar scalar = type.scalar();
    if (scalar == null) {
      return Values.compose(type, i -> Numbers.convert(arguments.get(i), type.part(i)));
    }
    if (arguments.size() == 1) {
      return Numbers.convert(arguments.getFirst(), type);
    }
    return Values.assemble(
        type,
        Values.scalars(arguments).stream().map(part -> Numbers.convert(part, scalar)).toList());
  }

  /** Calls a {@code @const} function on arguments that have the types of its parameters. */
  public static Value call(Resolved resolved, List<Value> arguments) {
    return Builtins.call(resolved.overload().name(), resolved.result(), arguments);
  }

  /** Checks an operation that is not wholly constant. Operands that are not constant are null. */
  public static void checkOperands(
      Operator operator, List<Type> types, List<@Nullable Value> operands) {
    Value right = operands.size() == 2 ? operands.get(1) : null;
    Scalar scalar = types.getFirst().scalar();
    if (right == null || scalar == null || !scalar.isInteger()) {
      return;
    }
    if (operator == Operator.DIVIDE || operator == Operator.REMAINDER) {
      Arithmetic.checkDivisor(right);
    } else if (operator.isShift() && !scalar.isAbstract()) {
      Values.scalars(right).forEach(bits -> Arithmetic.checkShift(scalar, Values.integer(bits)));
    }
  }

  /** Checks a call that is not wholly constant. Arguments that are not constant are null. */
  public static void checkArguments(Resolved resolved, List<@Nullable Value> arguments) {
    String name = resolved.overload().name();
    switch (name) {
      case "clamp" -> tryWith(resolved, arguments, 1, 1, 2);
      case "smoothstep" -> tryWith(resolved, arguments, 0, 1, 1);
      case "ldexp" -> tryWith(resolved, arguments, -1, 1);
      case "extractBits" -> tryWith(resolved, arguments, -1, 1, 2);
      case "insertBits" -> tryWith(resolved, arguments, -1, -1, 2, 3);
      case "subgroupBroadcast" -> requireConstant(resolved, arguments, 1, 0, MAX_SUBGROUP_SIZE - 1);
      case "quadBroadcast" -> requireConstant(resolved, arguments, 1, 0, 3);
      case "subgroupShuffle", "subgroupShuffleUp", "subgroupShuffleDown", "subgroupShuffleXor" ->
          checkRange(resolved, arguments, 1, 0, MAX_SUBGROUP_SIZE - 1);
      case "bufferView", "bufferArrayView" -> BufferViews.check(resolved, arguments);
      default -> {
        if (name.startsWith("texture")) {
          List<String> names = resolved.overload().parameterNames();
          requireConstant(resolved, arguments, names.indexOf("component"), 0, 3);
          requireConstant(resolved, arguments, names.indexOf("offset"), -8, 7);
        }
      }
    }
  }

  /**
   * Evaluates a call on the arguments at these indices (zero for -1), if they are all constant:
   * what fails then would fail whatever the others are.
   */
  private static void tryWith(Resolved resolved, List<@Nullable Value> arguments, int... indices) {
    List<Value> chosen = new ArrayList<>();
    for (int index : indices) {
      Value value = index < 0 ? Value.zero(resolved.result()) : arguments.get(index);
      if (value == null) {
        return;
      }
      chosen.add(value);
    }
    call(resolved, chosen);
  }

  private static void requireConstant(
      Resolved resolved, List<@Nullable Value> arguments, int index, int low, int high) {
    if (index < 0) {
      return;
    }
    if (arguments.get(index) == null) {
      throw new ConstantException(
          describe(resolved, index) + " must be a const-expression.", index);
    }
    checkRange(resolved, arguments, index, low, high);
  }

  private static void checkRange(
      Resolved resolved, List<@Nullable Value> arguments, int index, int low, int high) {
    Value argument = arguments.get(index);
    for (Value scalar : argument == null ? List.<Value>of() : Values.scalars(argument)) {
      long number = Values.integer(scalar);
      if (number < low || number > high) {
        throw new ConstantException(
            "%s must be from %s to %s, not %s."
                .formatted(describe(resolved, index), low, high, number),
            index);
      }
    }
  }

  static String describe(Resolved resolved, int index) {
    Overload overload = resolved.overload();
    return "The `" + overload.parameterNames().get(index) + "` of `" + overload.name() + "`";
  }
}
