package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.Coercion;
import dev.shaderlens.sksl.intrinsic.SkslConstants;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks expressions. One has a value only where Skia folds it; its phase is constant where Skia
 * counts it as a constant expression.
 */
final class Expressions {
  private final Context context;

  Expressions(Context context) {
    this.context = context;
  }

  /** An expression, which is a reference if it names memory. */
  Expr check(Expression expression) {
    Span span = expression.span();
    return switch (expression) {
      case Expression.Missing _ -> Expr.invalid(span, List.of());
      case Expression.Literal literal -> Expr.literal(span, literal.value());
      case Expression.Identifier identifier -> name(identifier.name());
      case Expression.Parenthesized parenthesized -> check(parenthesized.inner());
      case Expression.Member member -> new Accessors(context).member(member);
      case Expression.Index index -> new Accessors(context).index(index);
      case Expression.Call call -> new Calls(context, call).check();
      case Expression.Unary unary ->
          new Operators(context, span).unary(unary.operator(), check(unary.operand()));
      case Expression.Binary binary ->
          new Operators(context, span)
              .binary(binary.operator(), value(binary.left()), value(binary.right()));
      case Expression.Sequence sequence ->
          new Operators(context, span).sequence(value(sequence.first()), value(sequence.second()));
      case Expression.Conditional choice ->
          new Operators(context, span)
              .conditional(
                  coerce(choice.condition(), Scalar.BOOL, "A condition"),
                  check(choice.ifTrue()),
                  check(choice.ifFalse()));
      case Expression.Step step -> new Assignments(context).step(step);
      case Expression.Assignment assignment -> new Assignments(context).assign(assignment);
    };
  }

  Expr value(Expression expression) {
    return load(check(expression));
  }

  static Expr load(Expr expression) {
    return expression.type() instanceof Type.Reference reference
        ? Expr.runtime(expression.span(), reference.store(), Op.Plain.LOAD, expression)
        : expression;
  }

  /** An operand in place of the operation that Skia reduces to it. A variable stays assignable. */
  static Expr reduced(Span span, Expr operand) {
    Expr kept = operand.op() == Op.Plain.LOAD ? operand.operand(0) : operand;
    return new Expr(span, kept.type(), kept.phase(), kept.value(), kept.op(), kept.operands());
  }

  /** An operation that is a constant expression if its operands are, or if it was folded. */
  static Expr pure(Span span, Type type, @Nullable Value value, Op op, List<Expr> operands) {
    return new Expr(
        span,
        type,
        value != null ? Expr.Phase.CONSTANT : Expr.Phase.latest(operands),
        value,
        op,
        operands);
  }

  static boolean anyBroken(List<Expr> operands) {
    return operands.stream().anyMatch(operand -> operand.type().isError());
  }

  /** The values of all operands, or null if one has none. */
  static @Nullable List<Value> values(List<Expr> operands) {
    return operands.stream().allMatch(each -> each.value() != null)
        ? operands.stream().map(each -> Objects.requireNonNull(each.value())).toList()
        : null;
  }

  boolean allows(int cost) {
    return cost != Coercion.IMPOSSIBLE && (cost < Coercion.NARROWING || context.settings.narrows());
  }

  Expr coerce(Expression written, Type type, String role) {
    return coerce(value(written), type, role, written.span());
  }

  /** Converts implicitly, or reports that {@code role} has the wrong type. */
  Expr coerce(Expr value, Type type, String role, Span span) {
    if (value.type().equals(type)) {
      return value;
    }
    if (type.isError() || value.type().isError()) {
      return Expr.invalid(span, List.of(value));
    }
    if (allows(Coercion.cost(value.type(), type))) {
      return convert(value, type);
    }
    String wanted = SkslTypes.spell(type);
    Finding finding =
        CommonProblem.TYPE_MISMATCH.at(span, role, wanted, SkslTypes.spell(value.type()));
    return context.fail(Repairs.converting(finding, value, type, wanted), span, List.of(value));
  }

  /** Converts each scalar, whatever the rules for doing so implicitly. */
  Expr convert(Expr operand, Type type) {
    if (operand.type().equals(type)) {
      return operand;
    }
    try {
      Value value = operand.value() == null ? null : SkslConstants.cast(operand.value(), type);
      return pure(operand.span(), type, value, Op.Plain.CONVERT, List.of(operand));
    } catch (ConstantException e) {
      return context.fail(
          CommonProblem.CONSTANT_EVALUATION.at(operand.span(), e.getMessage()),
          operand.span(),
          List.of(operand));
    }
  }

  private Expr name(Token name) {
    Definition local = context.recorder.local(name.text());
    Global global =
        local != null
            ? new Global.Variable((Symbol.Variable) local.symbol())
            : context.global(name.text());
    Span span = name.span();
    switch (global) {
      case Global.Variable(Symbol.Variable variable) -> {
        boolean builtin =
            variable.name().startsWith("sk_")
                && BuiltinVariables.of(context.settings.kind()).contains(variable);
        context.recorder.refer(
            span,
            builtin ? new Symbol.Predeclared(Word.Category.BUILTIN_VALUE, name.text()) : variable);
        return Expr.name(span, variable);
      }
      case Global.Field(Symbol.Variable block, Symbol.Member member) -> {
        context.recorder.refer(span, member);
        return Accessors.part(
            span,
            Expr.name(span, block),
            member.type(),
            null,
            new Op.Member(member.index()),
            List.of());
      }
      case Global.TypeName _ -> context.report(SkslProblem.NOT_A_VALUE, span, name.text(), "type");
      case Global.Functions _ ->
          context.report(SkslProblem.NOT_A_VALUE, span, name.text(), "function");
      case null -> {
        if (SkslTypes.isTaken(name.text(), context.settings.isEffect())) {
          context.report(SkslProblem.NOT_A_VALUE, span, name.text(), "type");
        } else if (context.intrinsics().hasFunction(name.text())) {
          context.report(SkslProblem.NOT_A_VALUE, span, name.text(), "function");
        } else {
          context.reportUnknown("variable", name, List.of());
        }
      }
    }
    return Expr.invalid(span, List.of());
  }
}
