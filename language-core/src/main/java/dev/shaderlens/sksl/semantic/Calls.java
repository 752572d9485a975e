package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.intrinsic.Mismatch;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolution;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.Coercion;
import dev.shaderlens.sksl.intrinsic.SkslConstants;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.GlslHabits;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one call: of a type, a child's {@code eval}, or the cheapest overload of a function. */
final class Calls {
  private final Context context;
  private final Expression.Call call;
  private final Span span;

  /** As written: references stay references, for {@code out} parameters. */
  private final List<Expr> arguments = new ArrayList<>();

  Calls(Context context, Expression.Call call) {
    this.context = context;
    this.call = call;
    this.span = call.span();
    call.arguments().forEach(argument -> arguments.add(context.expressions.check(argument)));
  }

  Expr check() {
    Expression callee = call.callee();
    while (callee instanceof Expression.Parenthesized parenthesized) {
      callee = parenthesized.inner();
    }
    // With two arguments this is GLSL's function, not the type.
    if (callee instanceof Expression.Identifier(Span _, Token name)
        && name.is("texture2D")
        && arguments.size() == 2) {
      context.reportUnknown("function", name, List.of());
      return invalid();
    }
    Type type = typeOf(callee);
    if (type != null) {
      return new Constructors(context, span, type)
          .construct(arguments.stream().map(Expressions::load).toList());
    }
    if (callee instanceof Expression.Identifier(Span _, Token name)
        && context.recorder.local(name.text()) == null) {
      Global global = context.global(name.text());
      if (global == null || global instanceof Global.Functions) {
        return function(
            name,
            global instanceof Global.Functions own
                ? own.overloads().stream().map(Global.Overload::symbol).toList()
                : List.of());
      }
    }
    if (callee instanceof Expression.Member(Span _, Expression base, Token name)
        && name.is("eval")) {
      return evaluate(context.expressions.check(base), name);
    }
    Expr value = context.recorder.keep(context.expressions.value(callee));
    boolean excused =
        callee instanceof Expression.Identifier(Span _, Token name)
            && context.isInBrokenCode(name.text());
    return excused || value.type().isError()
        ? invalid()
        : fail(SkslProblem.NOT_CALLABLE.at(callee.span(), SkslTypes.spell(value.type())));
  }

  private @Nullable Type typeOf(Expression callee) {
    if (callee instanceof Expression.Index index) {
      Type element = typeOf(index.base());
      return element == null
          ? null
          : context.types.arrayOf(element, new TypeSyntax.Dimension(index.span(), index.index()));
    }
    return callee instanceof Expression.Identifier identifier
        ? context.types.named(identifier.name())
        : null;
  }

  private Expr evaluate(Expr child, Token name) {
    context.recorder.refer(
        name.span(), new Symbol.Predeclared(Word.Category.FUNCTION, name.text()));
    arguments.addFirst(child);
    if (Expressions.anyBroken(arguments)) {
      return invalid();
    }
    if (!(child.type().loaded() instanceof Type.ChildEffect kind) || !context.settings.isEffect()) {
      return fail(
          CommonProblem.UNKNOWN_MEMBER.at(name.span(), SkslTypes.spell(child.type()), name.text()));
    }
    if (SkslIntrinsics.TABLE.function(name.text(), List.of(), types(), true)
        instanceof Resolved resolved) {
      return intrinsic(resolved);
    }
    List<String> wanted =
        SkslIntrinsics.TABLE.candidates(name.text(), List.of(kind)).getFirst().parameterLabels();
    return fail(
        CommonProblem.NO_MATCHING_OVERLOAD.at(
            span,
            "The `eval` of a `%s` takes `(%s)`, but is given `(%s)`."
                .formatted(
                    SkslTypes.spell(kind),
                    String.join(", ", wanted.subList(1, wanted.size())),
                    spell(types().subList(1, arguments.size())))));
  }

  private Expr function(Token name, List<Symbol.Function> own) {
    boolean isBuiltin = context.intrinsics().hasFunction(name.text());
    if (own.isEmpty() && !isBuiltin) {
      context.reportUnknown("function", name, context.intrinsics().functionNames());
      return invalid();
    }
    Symbol.Function best =
        own.stream()
            .filter(each -> cost(each) >= 0)
            .min(Comparator.comparingInt(this::cost))
            .orElse(null);
    IntrinsicTable callable = context.settings.strict() ? SkslIntrinsics.ES2 : context.intrinsics();
    boolean broken = Expressions.anyBroken(arguments);
    Resolution builtin =
        isBuiltin && !broken ? callable.function(name.text(), List.of(), types(), true) : null;
    if (own.isEmpty()
        || (builtin instanceof Resolved resolved
            && (best == null || cost(resolved.parameters()) <= cost(best)))) {
      context.recorder.refer(
          name.span(), new Symbol.Predeclared(Word.Category.FUNCTION, name.text()));
      return builtin instanceof Resolved resolved
          ? intrinsic(resolved)
          : broken ? invalid() : noBuiltin(name);
    }
    return ownOverload(name, own, best, isBuiltin);
  }

  /** Calls {@code best}, or else says why none of the program's own overloads fits. */
  private Expr ownOverload(
      Token name, List<Symbol.Function> own, Symbol.@Nullable Function best, boolean isBuiltin) {
    Symbol.Function chosen = best != null ? best : own.getFirst();
    context.recorder.refer(name.span(), chosen);
    if (Expressions.anyBroken(arguments)
        || (best == null && context.isInBrokenCode(name.text()))
        || own.stream()
            .flatMap(each -> each.parameters().stream())
            .anyMatch(each -> each.type().isError())) {
      return invalid();
    }
    if (best == null && (own.size() > 1 || isBuiltin)) {
      Finding finding =
          CommonProblem.NO_MATCHING_OVERLOAD.at(
              span, "No `%s` takes `(%s)`.".formatted(name.text(), spell(types())));
      for (Symbol.Function overload : own) {
        finding = finding.hint("There is `" + Notation.declare(overload) + "`.");
      }
      return fail(finding);
    }
    return ownFunction(chosen);
  }

  private Expr noBuiltin(Token name) {
    Resolution unlimited = context.intrinsics().function(name.text(), List.of(), types(), true);
    if (unlimited instanceof Mismatch mismatch) {
      int faulty = mismatch.argument();
      Span place = faulty < 0 ? span : call.arguments().get(faulty).span();
      return fail(mismatch.at(place));
    }

    context.needVersion300(
        span,
        "`%s(%s)`".formatted(name.text(), spell(types())),
        GlslHabits.withoutVersion300(name.text()));
    return invalid();
  }

  private Expr ownFunction(Symbol.Function function) {
    List<Symbol.Variable> parameters = function.parameters();
    if (parameters.size() != arguments.size()) {
      return fail(
          CommonProblem.argumentCount(span, function.name(), parameters.size(), arguments.size())
              .hint("It is `" + Notation.declare(function) + "`."));
    }
    if (function.stage() != null) {
      return fail(SkslProblem.MAIN_CALLED.at(span));
    }
    List<Expr> passed = new ArrayList<>();
    for (Symbol.Variable parameter : parameters) {
      boolean isOut = parameter.decorations().qualifiers().contains("out");
      passed.add(pass(function.name(), passed.size(), parameter.type().loaded(), isOut));
    }
    return function.result().isError()
        ? Expr.invalid(span, passed)
        : Expr.runtime(span, function.result(), new Op.Call(function), List.copyOf(passed));
  }

  private Expr intrinsic(Resolved resolved) {
    Overload overload = resolved.overload();
    if (overload.has("dropped")) {
      context.report(
          SkslProblem.DROPPED_BY_SKIA, call.callee().span(), "`" + overload.name() + "`");
    }
    List<Expr> passed = new ArrayList<>();
    for (Overload.Parameter parameter : overload.parameters()) {
      passed.add(
          pass(
              overload.name(),
              passed.size(),
              resolved.parameters().get(passed.size()),
              !parameter.mode().isEmpty()));
    }
    if (Expressions.anyBroken(passed)) {
      return Expr.invalid(span, passed);
    }
    List<Value> values = overload.has("const") ? Expressions.values(passed) : null;
    Value value = values == null ? null : SkslConstants.call(resolved, values);
    Expr.Phase phase = value == null ? Expr.Phase.RUNTIME : Expr.Phase.CONSTANT;
    return new Expr(
        span, resolved.result(), phase, value, new Op.Intrinsic(resolved), List.copyOf(passed));
  }

  private Expr pass(String function, int index, Type type, boolean isOut) {
    Expr argument = arguments.get(index);
    String role = "Argument " + (index + 1) + " of `" + function + "`";
    if (!isOut) {
      return context.expressions.coerce(Expressions.load(argument), type, role, argument.span());
    }
    if (!argument.type().loaded().equals(type)) {
      context.report(
          CommonProblem.TYPE_MISMATCH,
          argument.span(),
          role,
          SkslTypes.spell(type),
          SkslTypes.spell(argument.type()));
    } else {
      new Assignments(context).isAssignable(argument);
    }
    return argument;
  }

  private int cost(Symbol.Function function) {
    return cost(Global.Signature.of(function).parameters());
  }

  private int cost(List<Type> parameters) {
    int total = parameters.size() == arguments.size() ? 0 : Coercion.IMPOSSIBLE;
    for (int i = 0; i < parameters.size() && total != Coercion.IMPOSSIBLE; i++) {
      int cost = Coercion.cost(arguments.get(i).type().loaded(), parameters.get(i));
      total = cost == Coercion.IMPOSSIBLE ? cost : total + cost;
    }
    return total;
  }

  private List<Type> types() {
    return arguments.stream().map(argument -> argument.type().loaded()).toList();
  }

  private static String spell(List<Type> types) {
    return String.join(", ", types.stream().map(SkslTypes::spell).toList());
  }

  private Expr invalid() {
    return Expr.invalid(span, List.copyOf(arguments));
  }

  private Expr fail(Finding finding) {
    return context.fail(finding, span, List.copyOf(arguments));
  }
}
