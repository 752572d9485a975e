package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConversions;
import java.util.List;
import java.util.function.Supplier;

/** What WGSL does to a value unasked: the load rule, and the conversion of abstract numbers. */
final class Conversions {
  private final Context context;

  Conversions(Context context) {
    this.context = context;
  }

  Expr load(Expr place) {
    Expr operand = Wgpu.plainly(context, place);
    if (!(operand.type() instanceof Type.Reference reference)) {
      return operand;
    }
    Type store = reference.store();
    if (store.scalar() == null && !Placement.isHandle(store) && !Traits.of(store).constructible()) {
      Finding finding =
          WgslProblem.NOT_LOADABLE.at(operand.span(), store, Placement.whyNotConstructible(store));
      return context.fail(finding, operand.span(), List.of(operand));
    }
    return Expr.runtime(operand.span(), store, Op.Plain.LOAD, operand);
  }

  /** Gives an abstract value its default type. */
  Expr concrete(Expr operand) {
    return convert(operand, WgslConversions.concrete(operand.type()));
  }

  /** Converts a value that is known to convert, though its number may not fit. */
  Expr convert(Expr operand, Type type) {
    if (operand.type().equals(type)) {
      return operand;
    }
    return context.expressions.derive(
        operand.span(),
        type,
        Op.Plain.CONVERT,
        List.of(operand),
        values -> Numbers.convert(values.getFirst(), type));
  }

  /**
   * Converts a value to the type that its place asks for, or reports that it cannot be.
   *
   * @param subject what the place is, as in "A condition"
   */
  Expr require(Expr operand, Type type, Supplier<String> subject) {
    if (operand.type().isError() || type.isError()) {
      return operand;
    }
    if (WgslConversions.rank(operand.type(), type) >= 0) {
      return convert(operand, type);
    }
    Finding finding =
        CommonProblem.TYPE_MISMATCH.at(operand.span(), subject.get(), type, shown(operand.type()));
    if (type instanceof Type.Pointer pointer
        && operand.op() == Op.Plain.LOAD
        && pointer.store().equals(operand.type())) {
      finding = finding.fix("Pass its address", Span.at(operand.span().start()), "&");
    }
    return context.fail(
        Repairs.converting(finding, operand, type, type.toString()),
        operand.span(),
        List.of(operand));
  }

  /** The one type that all values convert to, or the error type after reporting that none does. */
  Type common(List<Expr> values, String subject) {
    Type common = values.getFirst().type();
    for (Expr value : values) {
      if (value.type().isError()) {
        return Special.ERROR;
      }
      if (WgslConversions.rank(common, value.type()) >= 0) {
        common = value.type();
      } else if (WgslConversions.rank(value.type(), common) < 0) {
        context.report(
            WgslProblem.NO_COMMON_TYPE.at(
                value.span(), subject, shown(value.type()), shown(common)));
        return Special.ERROR;
      }
    }
    return common;
  }

  /** Authors know an abstract number by the type that it would become. */
  static Type shown(Type type) {
    return WgslConversions.concrete(type);
  }
}
