package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConstants;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import dev.shaderlens.wgsl.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides what a call calls, and checks those of user functions, arrays and structures. */
final class Calls {
  private final Context context;
  private final Intrinsics intrinsics;

  Calls(Context context, Intrinsics intrinsics) {
    this.context = context;
    this.intrinsics = intrinsics;
  }

  Expr check(Expression.Call call) {
    List<Expr> arguments = new ArrayList<>(call.arguments().size());
    for (Expression argument : call.arguments()) {
      arguments.add(context.expressions.value(argument));
    }
    Expression.Identifier callee = call.callee();
    String name = callee.name().text();
    Symbol symbol = context.lookUp(callee.name());
    PredeclaredTypes.Entry type = symbol == null ? PredeclaredTypes.named(name) : null;
    if (type != null) {
      if (!type.isGenerator() || !callee.template().isEmpty() || !hasParts(type.type())) {
        return construct(call, context.types.predeclared(callee, type), arguments);
      }
      context.predeclared(Word.Category.TYPE, callee.name());
      return type.type() instanceof Type.Array
          ? inferredArray(call, arguments)
          : intrinsics.constructor(call, name, List.of(), arguments);
    }
    switch (symbol) {
      case Symbol.Function function -> {
        if (context.types.takes(callee, 0, 0)) {
          return function(call, function, arguments);
        }
      }
      case Symbol.TypeName named -> {
        if (context.types.takes(callee, 0, 0)) {
          return construct(call, named.type(), arguments);
        }
      }
      case null, default -> {
        if (symbol == null && WgslIntrinsics.TABLE.hasFunction(name)) {
          return intrinsics.function(
              call, context.forWgpu() ? Wgpu.completed(call, arguments) : arguments);
        }
        context.misnamed(callee.name(), symbol, Meaning.FUNCTION);
      }
    }
    return Expr.invalid(call.span(), arguments);
  }

  private static boolean hasParts(Type type) {
    return !type.part(0).isError();
  }

  private Expr function(Expression.Call call, Symbol.Function function, List<Expr> arguments) {
    if (function.stage() != null) {
      Finding finding = WgslProblem.ENTRY_POINT_CALLED.at(call.callee().span(), function.name());
      return context.fail(finding, call.span(), arguments);
    }
    List<Symbol.Variable> parameters = function.parameters();
    if (!counted(call, parameters.size(), Place.Anchor.nameOf(function.name()))) {
      return Expr.invalid(call.span(), arguments);
    }
    List<Expr> operands = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      Symbol.Variable parameter = parameters.get(i);
      Supplier<String> subject =
          () -> "The argument `" + parameter.name() + "` of `" + function.name() + "`";
      operands.add(context.conversions.require(arguments.get(i), parameter.type(), subject));
    }
    return Expr.runtime(call.span(), function.result(), new Op.Call(function), operands);
  }

  private Expr construct(Expression.Call call, Type type, List<Expr> arguments) {
    return switch (type) {
      case Scalar scalar -> intrinsics.constructor(call, scalar.toString(), List.of(), arguments);
      case Type.Vector vector ->
          intrinsics.constructor(
              call,
              "vec" + vector.size(),
              List.of(vector.element()),
              splatted(call, vector.element(), arguments));
      case Type.Matrix matrix ->
          intrinsics.constructor(
              call,
              "mat" + matrix.columns() + "x" + matrix.rows(),
              List.of(matrix.element()),
              arguments);
      default -> composite(call, type, arguments);
    };
  }

  /** wgpu converts a lone scalar before it repeats it, as in {@code vec3f(count)}. */
  private List<Expr> splatted(Expression.Call call, Scalar element, List<Expr> arguments) {
    return context.forWgpu()
            && arguments.size() == 1
            && arguments.getFirst().type() instanceof Scalar given
            && !given.isAbstract()
            && given != element
        ? List.of(intrinsics.constructor(call, element.toString(), List.of(), arguments))
        : arguments;
  }

  private Expr inferredArray(Expression.Call call, List<Expr> arguments) {
    if (arguments.isEmpty()) {
      context.types.takes(call.callee(), 1, 2);
      return Expr.invalid(call.span(), arguments);
    }
    Type element = context.conversions.common(arguments, "The elements of an array");
    return composite(call, new Type.Array(element, arguments.size()), arguments);
  }

  private Expr composite(Expression.Call call, Type type, List<Expr> arguments) {
    Span callee = call.callee().span();
    Place declared = type instanceof StructType struct ? Place.Anchor.nameOf(struct.name()) : null;
    if (Traits.of(type).has(Traits.Holds.ERROR)
        || !Placement.constructible(context, type, callee, "A constructed value")
        || !context.types.fits(type, callee)
        || !context.within(
            WgslLimits.CONSTRUCTOR_ARGUMENTS, arguments.size(), callee, "The number of arguments")
        || (!arguments.isEmpty() && !counted(call, type.partCount(), declared))) {
      return Expr.invalid(call.span(), arguments);
    }
    List<Expr> operands = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      int index = i;
      Supplier<String> subject =
          () ->
              type instanceof StructType struct
                  ? "The member `" + struct.members().get(index).name() + "`"
                  : "This element";
      operands.add(context.conversions.require(arguments.get(i), type.part(i), subject));
    }
    return context.expressions.derive(
        call.span(),
        type,
        new Op.Construct(null),
        operands,
        values -> WgslConstants.construct(type, values));
  }

  private boolean counted(Expression.Call call, int expected, @Nullable Place declared) {
    int given = call.arguments().size();
    if (given != expected) {
      String name = call.callee().span().in(context.parsed.text());
      Finding finding = CommonProblem.argumentCount(call.span(), name, expected, given);
      context.report(declared == null ? finding : finding.note(declared, "It is declared here."));
    }
    return given == expected;
  }
}
