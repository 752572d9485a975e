package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.sksl.intrinsic.Coercion;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Checks one call of a type. */
final class Constructors {
  private final Context context;
  private final Span span;
  private final Type type;

  Constructors(Context context, Span span, Type type) {
    this.context = context;
    this.span = span;
    this.type = type;
  }

  Expr construct(List<Expr> arguments) {
    if (type.isError() || Expressions.anyBroken(arguments)) {
      return Expr.invalid(span, arguments);
    }
    Scalar scalar = type.scalar();
    if (scalar == null && (type.partCount() == 0 || Types.holds(type, Traits.Holds.ATOMIC))) {
      return context.fail(
          SkslProblem.TYPE_NOT_ALLOWED.at(span, "A constructor's type", SkslTypes.spell(type)),
          span,
          arguments);
    }
    if (arguments.size() == 1
        && arguments.getFirst().value() == null
        && arguments.getFirst().type().equals(type)) {
      return Expressions.reduced(span, arguments.getFirst());
    }
    if (scalar != null) {
      return ofNumbers(scalar, arguments);
    }
    if (type instanceof Type.Array) {
      context.needVersion300(span, "An array constructor", "Or assign to the elements one by one.");
    }
    if (arguments.size() == 1
        && Coercion.cost(arguments.getFirst().type(), type) != Coercion.IMPOSSIBLE) {
      return context.expressions.convert(arguments.getFirst(), type);
    }
    if (arguments.size() != type.partCount()) {
      return context.fail(
          CommonProblem.argumentCount(
              span, SkslTypes.spell(type), type.partCount(), arguments.size()),
          span,
          arguments);
    }
    List<Expr> parts = new ArrayList<>();
    for (Expr argument : arguments) {
      parts.add(
          context.expressions.coerce(
              argument,
              type.part(parts.size()),
              "Argument " + (parts.size() + 1),
              argument.span()));
    }
    return made(parts, values -> new Value.Composite(type, values));
  }

  private Expr ofNumbers(Scalar scalar, List<Expr> arguments) {
    long given = 0;
    for (Expr argument : arguments) {
      Type from = argument.type();
      boolean takesMatrix =
          arguments.size() == 1
              && (type instanceof Type.Matrix
                  || (type.partCount() == 4 && SkslTypes.slots(from) == 4));
      if (from.scalar() == null || (from instanceof Type.Matrix && !takesMatrix)) {
        return context.fail(
            SkslProblem.INVALID_CONSTRUCTOR.at(
                span, SkslTypes.spell(type), "`" + SkslTypes.spell(from) + "`"),
            span,
            arguments);
      }
      given += SkslTypes.slots(from);
    }
    long wanted = SkslTypes.slots(type);
    boolean resizes =
        type instanceof Type.Matrix
            && arguments.size() == 1
            && arguments.getFirst().type() instanceof Type.Matrix;
    if (given != wanted && given != 1 && !resizes) {
      Finding finding =
          SkslProblem.INVALID_CONSTRUCTOR.at(
              span, SkslTypes.spell(type), given + " components: it has " + wanted);
      if (arguments.size() == 1 && given > wanted) {
        finding =
            finding.hint(
                "Take the ones you need with `." + "xyz".substring(0, (int) wanted) + "`.");
      }
      return context.fail(finding, span, arguments);
    }
    if (!scalar.isFloat() && arguments.getFirst().type() instanceof Type.Matrix matrix) {
      // Only floats make matrices, so the cells are converted once they are a vector.
      Expr cells =
          new Constructors(context, span, type.withScalar(matrix.element())).construct(arguments);
      return context.expressions.convert(cells, type);
    }
    List<Expr> parts =
        arguments.stream()
            .map(each -> context.expressions.convert(each, each.type().withScalar(scalar)))
            .toList();
    return made(parts, values -> fold(scalar, values));
  }

  private Value fold(Scalar scalar, List<Value> values) {
    List<Value> scalars = Values.scalars(values);
    Value first = values.getFirst();
    if (!(type instanceof Type.Matrix matrix)
        || (scalars.size() > 1 && !(first.type() instanceof Type.Matrix))) {
      return scalars.size() == 1 ? Numbers.convert(first, type) : Values.assemble(type, scalars);
    }
    // A scalar fills the diagonal. A matrix is cut down, or padded with the identity.
    Value diagonal = scalars.size() == 1 ? first : Numbers.of(scalar, 1);
    return Values.compose(
        type,
        column ->
            Values.compose(
                matrix.column(),
                row ->
                    first.type() instanceof Type.Matrix source
                            && column < source.columns()
                            && row < source.rows()
                        ? Values.part(Values.part(first, column), row)
                        : column == row ? diagonal : Numbers.of(scalar, 0)));
  }

  private Expr made(List<Expr> parts, Function<List<Value>, Value> fold) {
    if (Expressions.anyBroken(parts)) {
      return Expr.invalid(span, parts);
    }
    List<Value> values = Expressions.values(parts);
    return Expressions.pure(
        span,
        type,
        values == null ? null : fold.apply(values),
        new Op.Construct(null),
        List.copyOf(parts));
  }
}
