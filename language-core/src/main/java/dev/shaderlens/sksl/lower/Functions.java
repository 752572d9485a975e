package dev.shaderlens.sksl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.lower.AccessChain;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.lower.Intrinsics;
import dev.shaderlens.model.Expr;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Lowers the built-in functions on plain values. Most are WGSL's, under the name in their {@code
 * as} tag.
 */
final class Functions {
  /** What {@code unpremul} divides by at least. */
  private static final double LEAST_ALPHA = 0.0001;

  private final Expressions code;
  private final IrBuilder builder;
  private final Intrinsics shared;

  Functions(Expressions code) {
    this.code = code;
    this.builder = code.builder();
    this.shared = new Intrinsics(builder);
  }

  Operand lower(Expr call, Overload overload) {
    String name = Objects.requireNonNullElse(overload.argument("as"), overload.name());
    Type result = code.type(call);
    if (name.equals("modf") || name.equals("frexp")) {
      return split(name, call);
    }
    if (name.startsWith("atomic")) {
      List<Operand> arguments =
          new ArrayList<>(List.of(code.target(call.operand(0).operand(0)).base()));
      arguments.addAll(code.values(call.operands().subList(1, call.operands().size())));
      return shared.call(name, result, arguments);
    }
    List<Operand> arguments = code.values(call.operands());
    String operator = overload.argument("operator");
    if (operator != null) {
      return byOperator(Operator.valueOf(operator), arguments);
    }
    if (name.startsWith("blend_")) {
      return new BlendModes(builder).call(name, arguments);
    }
    return arguments.isEmpty()
        ? shared.call(name, result, arguments)
        : call(name, result, arguments);
  }

  private Operand byOperator(Operator operator, List<Operand> arguments) {
    Operand first = arguments.getFirst();
    return switch (operator) {
      case NOT -> builder.unary(operator, first);
      case MULTIPLY -> code.operators().byColumn(operator, first, arguments.getLast());
      default -> builder.binary(operator, first, arguments.getLast());
    };
  }

  private Operand call(String name, Type result, List<Operand> arguments) {
    Operand first = arguments.getFirst();
    Operand last = arguments.getLast();
    return switch (name) {
      case "mod" ->
          builder.binary(
              Operator.SUBTRACT, first, times(last, builder.math(Opcode.FLOOR, over(first, last))));
      case "outerProduct" ->
          builder.construct(result, column -> times(first, builder.part(last, column)));
      case "countOneBits", "firstTrailingBit", "firstLeadingBit" ->
          builder.bitcast(shared.call(name, first.type(), arguments), result);
      // The surface has no colour space, and then Skia converts nothing.
      case "toLinearSrgb", "fromLinearSrgb" -> first;
      case "premul" -> withAlpha(times(builder.leading(first, 3), builder.part(first, 3)), first);
      case "unpremul" -> {
        Operand alpha =
            builder.math(Opcode.MAX, builder.part(first, 3), Constant.of(Scalar.F32, LEAST_ALPHA));
        yield withAlpha(over(builder.leading(first, 3), alpha), first);
      }
      case "proj" -> over(builder.leading(first, 2), builder.part(first, 2));
      case "perp" ->
          builder.construct(
              result,
              List.of(
                  builder.unary(Operator.NEGATE, builder.part(first, 1)), builder.part(first, 0)));
      case "cross_length_2d" ->
          shared.call("dot", result, List.of(call("perp", first.type(), List.of(first)), last));
      case "coverage_bias" ->
          builder.binary(Operator.ADD, builder.binary(Operator.MULTIPLY, first, -0.5), 1);
      default -> shared.call(name, result, arguments);
    };
  }

  /** Returns one part of a number, and stores the other in an {@code out} argument. */
  private Operand split(String name, Expr call) {
    Operand number = code.value(call.operand(0));
    AccessChain other = code.target(call.operand(1));
    Type parts =
        new StructType.Builder(name + "_result")
            .add("fract", number.type())
            .add("rest", code.type(call.operand(1)))
            .build();
    Operand both = shared.call(name, parts, List.of(number));
    other.store(builder, builder.part(both, 1));
    return builder.part(both, 0);
  }

  private Operand withAlpha(Operand channels, Operand color) {
    return builder.construct(color.type(), List.of(channels, builder.part(color, 3)));
  }

  private Operand times(Operand left, Operand right) {
    return builder.binary(Operator.MULTIPLY, left, right);
  }

  private Operand over(Operand left, Operand right) {
    return builder.binary(Operator.DIVIDE, left, right);
  }
}
