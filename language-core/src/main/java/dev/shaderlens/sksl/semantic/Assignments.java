package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Parts;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.Coercion;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what changes memory: assignments, steps and {@code out} arguments. */
final class Assignments {
  private final Context context;

  Assignments(Context context) {
    this.context = context;
  }

  Expr assign(Expression.Assignment assignment) {
    Span span = assignment.span();
    Expr target = context.expressions.check(assignment.target());
    Expr value = context.expressions.value(assignment.value());
    List<Expr> operands = List.of(target, value);
    if (!isAssignable(target) || value.type().isError()) {
      return Expr.invalid(span, operands);
    }
    Type type = target.type().loaded();
    Operator operator = assignment.operator();
    if (operator == null) {
      if (Types.holds(type, Traits.Holds.ARRAY)) {
        context.needVersion300(
            span, "Assigning a whole array", "Or assign to its elements one by one.");
      }
      Expr converted = context.expressions.coerce(value, type, "The assigned value", span);
      return Folding.assignment(
          context, Expr.runtime(span, type, new Op.Assign(null), target, converted), null);
    }
    // The target cannot be converted, so the value takes its precision.
    Scalar scalar = type.scalar();
    Scalar given = value.type().scalar();
    if (scalar != null
        && given != null
        && context.expressions.allows(Coercion.cost(given, scalar))) {
      value = context.expressions.convert(value, value.type().withScalar(scalar));
    }
    Expr operation =
        new Operators(context, span)
            .resolve(operator, new Op.Binary(operator), List.of(Expressions.load(target), value));
    if (operation.type().isError()) {
      return Expr.invalid(span, operands);
    }
    if (!operation.type().equals(type)) {
      String role = "The result of `" + operator + "=`";
      return context.fail(
          CommonProblem.TYPE_MISMATCH.at(
              span, role, SkslTypes.spell(type), SkslTypes.spell(operation.type())),
          span,
          operands);
    }
    Expr update = Expr.runtime(span, type, new Op.Assign(operator), target, operation.operand(1));
    return Folding.assignment(context, update, operator);
  }

  Expr step(Expression.Step step) {
    Span span = step.span();
    Expr target = context.expressions.check(step.operand());
    Type type = target.type().loaded();
    if (!type.isError() && (type.scalar() == null || type.scalar() == Scalar.BOOL)) {
      String sign = step.operator().toString().repeat(2);
      return context.fail(
          SkslProblem.INVALID_OPERANDS.at(span, sign, "`" + SkslTypes.spell(type) + "`"),
          span,
          List.of(target));
    }
    return isAssignable(target)
        ? Expr.runtime(span, type, new Op.Step(step.operator(), step.postfix()), target)
        : Expr.invalid(span, List.of(target));
  }

  /** Reports why an expression cannot be written to, if it cannot. */
  boolean isAssignable(Expr target) {
    if (target.type().isError()) {
      return false;
    }
    String obstacle = obstacle(target);
    if (obstacle != null) {
      context.report(SkslProblem.NOT_ASSIGNABLE, target.span(), obstacle);
    }
    return obstacle == null;
  }

  private static @Nullable String obstacle(Expr target) {
    Symbol.Variable root = Facts.root(target);
    Type type = target.type().loaded();
    if (root != null
        && (!(root.type() instanceof Type.Reference memory) || !memory.access().canWrite())) {
      Set<String> qualifiers = root.decorations().qualifiers();
      String reason =
          Stream.of("const", "uniform", "readonly", "in")
              .filter(qualifiers::contains)
              .findFirst()
              .orElse(SkslTypes.spell(type));
      return "`%s` is declared `%s`".formatted(root.name(), reason);
    }
    if (!(target.type() instanceof Type.Reference)) {
      return "it is a value, not a variable";
    }
    if (SkslTypes.isOpaque(type) || Types.holds(type, Traits.Holds.ATOMIC)) {
      return "`" + SkslTypes.spell(type) + "` cannot be copied";
    }
    Expr vector = target.op() == Op.Plain.INDEX ? target.operand(0) : target;
    return Parts.repeatsComponent(vector) ? "it names a component twice" : null;
  }
}
