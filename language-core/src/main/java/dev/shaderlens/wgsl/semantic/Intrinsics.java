package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.intrinsic.Mismatch;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolution;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConstants;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Applies the overloads of the intrinsic table: operators, constructors and built-in functions. */
final class Intrinsics {
  private static final IntrinsicTable TABLE = WgslIntrinsics.TABLE;

  /** One of the table's ways to resolve, with its name and template arguments already chosen. */
  private interface Lookup {
    Resolution resolve(List<Type> arguments, boolean allConstant);
  }

  private final Context context;

  Intrinsics(Context context) {
    this.context = context;
  }

  Expr operator(Span span, Operator operator, List<Expr> operands) {
    Resolved resolved =
        resolve(span, (types, constant) -> TABLE.operator(operator, types, constant), operands);
    if (resolved == null) {
      return Expr.invalid(span, operands);
    }
    Op op = operands.size() == 1 ? new Op.Unary(operator) : new Op.Binary(operator);
    return apply(
        span,
        resolved,
        op,
        operands,
        values -> Arithmetic.operate(operator, resolved.result(), values),
        known -> WgslConstants.checkOperands(operator, resolved.parameters(), known));
  }

  Expr constructor(Expression.Call call, String name, List<Type> template, List<Expr> arguments) {
    Lookup lookup = (types, constant) -> TABLE.constructor(name, template, types, constant);
    Resolved resolved = resolve(call.span(), lookup, arguments);
    if (resolved == null) {
      return Expr.invalid(call.span(), arguments);
    }
    return apply(
        call.span(),
        resolved,
        new Op.Construct(resolved),
        arguments,
        values -> WgslConstants.construct(resolved.result(), values),
        _ -> {});
  }

  Expr function(Expression.Call call, List<Expr> arguments) {
    Name name = call.callee().name();
    context.predeclared(Word.Category.FUNCTION, name);
    List<Type> template = call.callee().template().stream().map(context.types::resolve).toList();
    Lookup lookup = (types, constant) -> TABLE.function(name.text(), template, types, constant);
    Resolved resolved =
        template.contains(Special.ERROR) ? null : resolve(call.span(), lookup, arguments);
    if (resolved == null) {
      return Expr.invalid(call.span(), arguments);
    }
    Overload overload = resolved.overload();
    if (overload.has("removed")) {
      return context.fail(
          Removed.explain(call, resolved, context.parsed.text()), call.span(), arguments);
    }
    String extension = overload.argument("enable");
    if (extension != null) {
      context.needsEnabled(extension, name.span(), "`" + name.text() + "`");
    }
    Expr result =
        apply(
            call.span(),
            resolved,
            new Op.Intrinsic(resolved),
            arguments,
            overload.has("const")
                    && !(context.forWgpu() && Wgpu.staysUnevaluated(resolved, arguments))
                ? values -> WgslConstants.call(resolved, values)
                : null,
            known -> WgslConstants.checkArguments(resolved, known));
    if (!template.isEmpty() && result.type() instanceof Type.Pointer view) {
      Placement.check(context, view.store(), view.space(), view.access(), call.callee().span());
    }
    return result;
  }

  private @Nullable Resolved resolve(Span span, Lookup lookup, List<Expr> arguments) {
    List<Type> types = new ArrayList<>(arguments.size());
    for (Expr argument : arguments) {
      if (argument.type().isError()) {
        return null;
      }
      types.add(argument.type());
    }
    // Tint lets numbers stay abstract in code that is never evaluated, as it does in constants.
    boolean constant =
        Expr.Phase.latest(arguments) == Expr.Phase.CONSTANT || !context.expressions.evaluates();
    return switch (lookup.resolve(types, constant)) {
      case Resolved resolved -> resolved;
      case Mismatch mismatch -> {
        int faulty = mismatch.argument();
        Span where = faulty < 0 ? span : arguments.get(faulty).span();
        context.report(withConversion(mismatch.at(where), lookup, arguments, types));
        yield null;
      }
    };
  }

  /** Offers the first conversion of one argument that makes the call resolve, floats first. */
  private static Finding withConversion(
      Finding finding, Lookup lookup, List<Expr> arguments, List<Type> types) {
    for (Scalar scalar : List.of(Scalar.F32, Scalar.U32, Scalar.I32)) {
      for (int i = 0; i < Math.min(types.size(), 8); i++) {
        List<Type> converted = new ArrayList<>(types);
        Type wanted = types.get(i).withScalar(scalar);
        converted.set(i, wanted);
        if (lookup.resolve(converted, false) instanceof Resolved) {
          return Repairs.converting(finding, arguments.get(i), wanted, wanted.toString());
        }
      }
    }
    return finding;
  }

  /**
   * Converts the arguments, and evaluates the call if it is constant.
   *
   * @param evaluate absent if the overload has no constant value
   * @param checkKnown the rules on those arguments that are constant when the call is not
   */
  private Expr apply(
      Span span,
      Resolved resolved,
      Op op,
      List<Expr> arguments,
      @Nullable Function<List<Value>, Value> evaluate,
      Consumer<List<@Nullable Value>> checkKnown) {
    List<Expr> operands = new ArrayList<>(arguments.size());
    List<@Nullable Value> known = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      Expr operand = context.conversions.convert(arguments.get(i), resolved.parameters().get(i));
      if (operand.type().isError()) {
        return Expr.invalid(span, arguments);
      }
      operands.add(operand);
      known.add(operand.value());
    }
    Expr.Phase phase = evaluate == null ? Expr.Phase.RUNTIME : Expr.Phase.latest(operands);
    if (evaluate != null && phase == Expr.Phase.CONSTANT) {
      return context.expressions.derive(span, resolved.result(), op, operands, evaluate);
    }
    try {
      if (context.expressions.evaluates()) {
        checkKnown.accept(known);
      }
      return new Expr(span, resolved.result(), phase, null, op, operands);
    } catch (ConstantException refusal) {
      return context.expressions.refuse(refusal, span, operands);
    }
  }
}
