package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.intrinsic.Mismatch;
import dev.shaderlens.intrinsic.Resolution;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.sksl.intrinsic.Coercion;
import dev.shaderlens.sksl.intrinsic.SkslConstants;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one operation that computes a value. */
final class Operators {
  private final Context context;
  private final Span span;

  Operators(Context context, Span span) {
    this.context = context;
    this.span = span;
  }

  /** A plus sign leaves its operand as it is, even a reference. */
  Expr unary(Operator operator, Expr operand) {
    Expr operation = resolve(operator, new Op.Unary(operator), List.of(Expressions.load(operand)));
    if (operation.type().isError()) {
      return operation;
    }
    Value known = operand.value();
    if (operator == Operator.NEGATE && known != null) {
      try {
        SkslConstants.checkNegation(known);
      } catch (ConstantException e) {
        return context.fail(
            CommonProblem.CONSTANT_EVALUATION.at(span, e.getMessage()), span, List.of(operand));
      }
    }
    return operator == Operator.ADD ? operand : Folding.fold(context, operation, operator);
  }

  Expr binary(Operator operator, Expr left, Expr right) {
    if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL) {
      return equality(operator, left, right);
    }
    Expr operation = resolve(operator, new Op.Binary(operator), List.of(left, right));
    return operation.type().isError() ? operation : Folding.fold(context, operation, operator);
  }

  /** The operation with its operands converted, but not folded. */
  Expr resolve(Operator operator, Op op, List<Expr> operands) {
    if (Expressions.anyBroken(operands)) {
      return Expr.invalid(span, operands);
    }
    Resolution resolution =
        SkslIntrinsics.TABLE.operator(operator, operands.stream().map(Expr::type).toList(), true);
    if (resolution instanceof Mismatch mismatch) {
      return context.fail(mismatch.at(span), span, operands);
    }
    Resolved resolved = (Resolved) resolution;
    List<Expr> converted = new ArrayList<>();
    for (Expr operand : operands) {
      converted.add(
          context.expressions.coerce(
              operand,
              resolved.parameters().get(converted.size()),
              "This operand",
              operand.span()));
    }
    if (Expressions.anyBroken(converted) || !checkOperands(operator, converted)) {
      return Expr.invalid(span, converted);
    }
    return Expressions.pure(span, resolved.result(), null, op, List.copyOf(converted));
  }

  private boolean checkOperands(Operator operator, List<Expr> operands) {
    switch (operator) {
      case REMAINDER ->
          context.needVersion300(
              span, "`%`", "Or use `mod` on floats, or `a - b * (a / b)` on integers.");
      case AND, OR, XOR, COMPLEMENT, SHIFT_LEFT, SHIFT_RIGHT ->
          context.needVersion300(
              span, "`" + operator + "`", "Or multiply and divide by powers of two.");
      default -> {}
    }
    Expr right = operands.getLast();
    try {
      if (operator == Operator.DIVIDE || operator == Operator.REMAINDER) {
        Facts.knownScalars(right).forEach(known -> known.ifPresent(Arithmetic::checkDivisor));
      } else if (operator.isShift()
          && operands.getFirst().value() instanceof Value.Int
          && right.value() instanceof Value.Int bits) {
        Arithmetic.checkShift(Scalar.I32, bits.value());
      }
      return true;
    } catch (ConstantException e) {
      context.report(CommonProblem.CONSTANT_EVALUATION, span, e.getMessage());
      return false;
    }
  }

  private Expr equality(Operator operator, Expr left, Expr right) {
    List<Expr> operands = unified(left, right);
    if (operands == null) {
      String types =
          "`%s` and `%s`".formatted(SkslTypes.spell(left.type()), SkslTypes.spell(right.type()));
      return context.fail(
          SkslProblem.INVALID_OPERANDS.at(span, operator, types), span, List.of(left, right));
    }
    if (Expressions.anyBroken(operands)) {
      return Expr.invalid(span, operands);
    }
    Type type = operands.getFirst().type();
    if (Types.holds(type, Traits.Holds.ARRAY)) {
      context.needVersion300(span, "Comparing arrays", "Or compare their elements in a loop.");
    }
    boolean equal = operator == Operator.EQUAL;
    List<Value> values = Expressions.values(operands);
    Value value =
        values != null
            ? new Value.Bool(SkslConstants.equal(values.get(0), values.get(1)) == equal)
            : Facts.isSame(operands.get(0), operands.get(1)) ? new Value.Bool(equal) : null;
    Op op =
        type instanceof Scalar
            ? new Op.Binary(operator)
            : equal ? Op.Plain.ALL_EQUAL : Op.Plain.ANY_UNEQUAL;
    Expr test = Expressions.pure(span, Scalar.BOOL, value, op, operands);
    return value == null && type == Scalar.BOOL ? Folding.fold(context, test, operator) : test;
  }

  /** Both values in the one of their types that is cheaper to reach, or null if there is none. */
  private @Nullable List<Expr> unified(Expr left, Expr right) {
    if (Expressions.anyBroken(List.of(left, right))) {
      return List.of(left, right);
    }
    int toLeft = Coercion.cost(right.type(), left.type());
    int toRight = Coercion.cost(left.type(), right.type());
    boolean leftWins =
        toRight == Coercion.IMPOSSIBLE || (toLeft != Coercion.IMPOSSIBLE && toLeft < toRight);
    Type type = leftWins ? left.type() : right.type();
    if (!context.expressions.allows(leftWins ? toLeft : toRight)
        || type == Special.VOID
        || SkslTypes.isOpaque(type)) {
      return null;
    }
    return List.of(
        context.expressions.convert(left, type), context.expressions.convert(right, type));
  }

  Expr conditional(Expr condition, Expr first, Expr second) {
    Expr choice = choose(condition, Expressions.load(first), Expressions.load(second));
    return choice.type().isError() ? choice : Folding.conditional(context, choice);
  }

  private Expr choose(Expr condition, Expr ifTrue, Expr ifFalse) {
    List<Expr> results = unified(ifTrue, ifFalse);
    List<Expr> written = List.of(condition, ifTrue, ifFalse);
    if (results == null && !ifTrue.type().equals(ifFalse.type())) {
      Finding finding =
          SkslProblem.BRANCH_MISMATCH.at(
              ifTrue.span().to(ifFalse.span()),
              SkslTypes.spell(ifTrue.type()),
              SkslTypes.spell(ifFalse.type()));
      return context.fail(finding, span, written);
    }
    if (results == null || Types.holds(ifTrue.type(), Traits.Holds.ARRAY)) {
      return context.fail(
          SkslProblem.TYPE_NOT_ALLOWED.at(
              span, "The result of `?:`", SkslTypes.spell(ifTrue.type())),
          span,
          written);
    }
    List<Expr> operands = List.of(condition, results.get(0), results.get(1));
    if (Expressions.anyBroken(operands)) {
      return Expr.invalid(span, operands);
    }
    return Expressions.pure(span, results.get(0).type(), null, Op.Plain.CONDITIONAL, operands);
  }

  Expr sequence(Expr first, Expr second) {
    List<Expr> operands = List.of(first, second);
    for (Expr operand : operands) {
      if (SkslTypes.isOpaque(operand.type()) || Types.holds(operand.type(), Traits.Holds.ARRAY)) {
        return context.fail(
            SkslProblem.INVALID_OPERANDS.at(
                operand.span(), ",", "`" + SkslTypes.spell(operand.type()) + "`"),
            span,
            operands);
      }
    }
    return Expressions.anyBroken(operands)
        ? Expr.invalid(span, operands)
        : Expr.runtime(span, second.type(), Op.Plain.SEQUENCE, first, second);
  }
}
