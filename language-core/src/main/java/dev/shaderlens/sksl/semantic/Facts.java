package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Questions about checked expressions. */
final class Facts {
  private Facts() {}

  /** Broken code counts, so that it is not dropped. */
  static boolean hasSideEffects(Expr expression) {
    return expression.value() == null
        && switch (expression.op()) {
          case Op.Assign _, Op.Step _, Op.Call _ -> true;
          case Op.Plain.INVALID -> true;
          case Op.Intrinsic(Resolved resolved) when resolved.overload().has("impure") -> true;
          default -> expression.operands().stream().anyMatch(Facts::hasSideEffects);
        };
  }

  /** Whether Skia sees two expressions as one: it compares no binary operations and no calls. */
  static boolean isSame(Expr left, Expr right) {
    if (left.value() != null || right.value() != null) {
      return Objects.equals(left.value(), right.value());
    }
    int count = left.operands().size();
    return switch (left.op()) {
          case Op.Name _, Op.Member _, Op.Swizzle _, Op.Construct _, Op.Unary _ -> true;
          case Op.Plain.LOAD, Op.Plain.INDEX, Op.Plain.CONVERT -> true;
          default -> false;
        }
        && left.op().equals(right.op())
        && left.type().equals(right.type())
        && count == right.operands().size()
        && IntStream.range(0, count).allMatch(i -> isSame(left.operand(i), right.operand(i)));
  }

  static boolean isBroken(Stmt statement) {
    Set<Type> types = new HashSet<>();
    statement.forEachExpression(expression -> types.add(expression.type()));
    return types.contains(Special.ERROR);
  }

  /** The variable that an expression is a part of, or null. */
  static Symbol.@Nullable Variable root(Expr expression) {
    return switch (expression.op()) {
      case Op.Name(Symbol.Variable variable) -> variable;
      case Op.Member _, Op.Swizzle _ -> root(expression.operand(0));
      case Op.Plain.INDEX, Op.Plain.LOAD -> root(expression.operand(0));
      default -> null;
    };
  }

  /** The assignments, steps and calls that write to a variable. */
  static List<Expr> writesTo(Symbol.Variable variable, Stmt statement) {
    List<Expr> writes = new ArrayList<>();
    statement.forEachExpression(expression -> {
      // Only these keep an operand as a reference.
      Op op = expression.op();
      if ((op instanceof Op.Assign
              || op instanceof Op.Step
              || op instanceof Op.Call
              || op instanceof Op.Intrinsic)
          && expression.operands().stream()
              .anyMatch(
                  each -> each.type() instanceof Type.Reference && variable.equals(root(each)))) {
        writes.add(expression);
      }
    });
    return writes;
  }

  /** Each scalar of a scalar, vector or matrix, as far as it is known. */
  static List<Optional<Value>> knownScalars(Expr expression) {
    if (expression.value() != null) {
      return Values.scalars(expression.value()).stream().map(Optional::of).toList();
    }
    int count = (int) SkslTypes.slots(expression.type());
    if (expression.op() instanceof Op.Swizzle(List<Integer> components)) {
      Scalar scalar = Objects.requireNonNull(expression.type().loaded().scalar());
      return components.stream()
          .map(each -> Optional.ofNullable(Accessors.literalComponent(scalar, each)))
          .toList();
    }
    if (expression.op() instanceof Op.Construct) {
      List<Optional<Value>> parts =
          expression.operands().stream().flatMap(each -> knownScalars(each).stream()).toList();
      if (parts.size() == count) {
        return parts;
      }
    }
    return Collections.nCopies(count, Optional.empty());
  }
}
