package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Precedence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Types expressions, and evaluates those that are constant ("Expressions"). */
final class Expressions {
  private final Context context;
  private final Accessors accessors;
  private final Calls calls;
  private final Intrinsics intrinsics;

  /** True on the side of a constant {@code &&} or {@code ||} that is typed but never evaluated. */
  private boolean skipped;

  Expressions(Context context) {
    this.context = context;
    this.accessors = new Accessors(context);
    this.intrinsics = new Intrinsics(context);
    this.calls = new Calls(context, intrinsics);
  }

  /** Checks an expression that may name memory. */
  Expr check(Expression expression) {
    return switch (expression) {
      case Expression.Identifier identifier -> name(identifier);
      case Expression.Literal literal -> Literals.check(context, literal);
      case Expression.Member member -> accessors.member(member, check(member.base()));
      case Expression.Binary binary -> binary(binary);
      case Expression.Call call -> withResult(call);
      case Expression.Index index -> accessors.index(index, check(index.base()));
      case Expression.Parenthesized wrapped -> {
        Expr inner = check(wrapped.inner());
        yield new Expr(
            wrapped.span(),
            inner.type(),
            inner.phase(),
            inner.value(),
            inner.op(),
            inner.operands());
      }
      case Expression.Unary unary ->
          intrinsics.operator(unary.span(), unary.operator(), List.of(value(unary.operand())));
      case Expression.AddressOf address ->
          accessors.addressOf(address.span(), check(address.operand()));
      case Expression.Dereference star -> accessors.dereference(star.span(), value(star.operand()));
      case Expression.Missing missing -> Expr.invalid(missing.span(), List.of());
    };
  }

  Expr value(Expression expression) {
    return context.conversions.load(check(expression));
  }

  /** A value that has to be known by some time, for the sake of {@code subject}. */
  Expr value(Expression expression, Expr.Phase latest, String subject) {
    Expr value = evaluated(() -> value(expression));
    if (value.phase().compareTo(latest) <= 0 || value.type().isError()) {
      return value;
    }
    return context.fail(tooLate(value, latest, subject), value.span(), List.of(value));
  }

  /** What a type depends on is evaluated even where the expression around it is not. */
  private Expr evaluated(Supplier<Expr> check) {
    boolean outer = skipped;
    skipped = false;
    Expr value = check.get();
    skipped = outer;
    return value;
  }

  static Finding tooLate(Expr value, Expr.Phase latest, String subject) {
    Expr culprit = value;
    for (Optional<Expr> inner = Optional.of(value); inner.isPresent(); ) {
      culprit = inner.get();
      inner = culprit.operands().stream().filter(o -> o.phase().compareTo(latest) > 0).findFirst();
    }
    return WgslProblem.NOT_CONSTANT.at(
        culprit.span(), subject, when(latest), when(culprit.phase()));
  }

  private static String when(Expr.Phase phase) {
    return switch (phase) {
      case CONSTANT -> "from the source alone";
      case OVERRIDE -> "once the pipeline is created";
      case RUNTIME -> "when the shader runs";
    };
  }

  /** An {@code i32} or {@code u32} value. */
  Expr integer(Expression expression, Expr.Phase latest, String subject) {
    Expr value = integral(value(expression, latest, subject), subject);
    return evaluated(() -> context.conversions.concrete(value));
  }

  /** The value if it is an integer, abstract or not. */
  Expr integral(Expr value, String subject) {
    if (value.type().isError() || (value.type() instanceof Scalar scalar && scalar.isInteger())) {
      return value;
    }
    Finding finding =
        WgslProblem.NOT_AN_INTEGER.at(value.span(), subject, Conversions.shown(value.type()));
    return context.fail(
        Repairs.converting(finding, value, Scalar.I32, "i32"), value.span(), List.of(value));
  }

  Expr condition(Expression expression) {
    return context.conversions.require(value(expression), Scalar.BOOL, () -> "A condition");
  }

  /** A call that stands alone, so that it need not have a result. */
  Expr call(Expression.Call call) {
    return calls.check(call);
  }

  Intrinsics intrinsics() {
    return intrinsics;
  }

  boolean evaluates() {
    return !skipped;
  }

  /** An expression that is constant if all its operands are, and is then evaluated. */
  Expr derive(
      Span span, Type type, Op op, List<Expr> operands, Function<List<Value>, Value> evaluate) {
    List<Value> values = new ArrayList<>(operands.size());
    for (Expr operand : operands) {
      if (operand.type().isError()) {
        return Expr.invalid(span, operands);
      }
      if (operand.value() != null) {
        values.add(operand.value());
      }
    }
    try {
      Value value = values.size() == operands.size() && !skipped ? evaluate.apply(values) : null;
      return new Expr(span, type, Expr.Phase.latest(operands), value, op, operands);
    } catch (ConstantException refusal) {
      return refuse(refusal, span, operands);
    }
  }

  Expr refuse(ConstantException refusal, Span span, List<Expr> operands) {
    int faulty = refusal.argument();
    Span where = faulty >= 0 && faulty < operands.size() ? operands.get(faulty).span() : span;
    return context.fail(
        CommonProblem.CONSTANT_EVALUATION.at(where, refusal.getMessage()), span, operands);
  }

  private Expr name(Expression.Identifier identifier) {
    Span span = identifier.span();
    Symbol symbol = context.lookUp(identifier.name());
    if (!(symbol instanceof Symbol.Variable variable)) {
      context.misnamed(identifier.name(), symbol, Meaning.VALUE);
      return Expr.invalid(span, List.of());
    }
    return variable.type().isError() || context.types.takes(identifier, 0, 0)
        ? Expr.name(span, variable)
        : Expr.invalid(span, List.of());
  }

  private Expr withResult(Expression.Call call) {
    Expr result = calls.check(call);
    return result.type() == Special.VOID
        ? context.fail(
            WgslProblem.NO_VALUE.at(call.span(), call.callee().name().text()),
            call.span(),
            List.of(result))
        : result;
  }

  /** The operands of a row of operators whose grouping is unknown, each checked alone. */
  private List<Expr> ungrouped(Expression row, List<Expr> operands) {
    if (row instanceof Expression.Binary binary) {
      return ungrouped(binary.right(), ungrouped(binary.left(), operands));
    }
    operands.add(value(row));
    return operands;
  }

  private Expr binary(Expression.Binary binary) {
    Finding mixing = context.forWgpu() ? null : Precedence.refuseMixing(binary);
    if (mixing != null) {
      return context.fail(mixing, binary.span(), ungrouped(binary, new ArrayList<>()));
    }
    Expr left = value(binary.left());
    boolean decided =
        binary.operator().shortCircuits()
            && left.value() instanceof Value.Bool(boolean known)
            && known == (binary.operator() == Operator.LOGICAL_OR);
    boolean outer = skipped;
    skipped |= decided;
    Expr result =
        intrinsics.operator(binary.span(), binary.operator(), List.of(left, value(binary.right())));
    skipped = outer;
    return decided && !result.type().isError()
        ? new Expr(
            result.span(),
            result.type(),
            Expr.Phase.CONSTANT,
            left.value(),
            result.op(),
            result.operands())
        : result;
  }
}
