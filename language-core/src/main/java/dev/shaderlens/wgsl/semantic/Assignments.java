package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Parts;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Statement;
import java.util.List;
import java.util.Locale;

/** Checks the statements that write memory ("Assignment Statement"). */
final class Assignments {
  private final Context context;

  Assignments(Context context) {
    this.context = context;
  }

  Expr assign(Statement.Assign syntax) {
    Expr target = Wgpu.plainly(context, context.expressions.check(syntax.target()));
    Expr value = context.expressions.value(syntax.value());
    Span span = target.span().to(value.span());
    if (!isWritable(target)) {
      return Expr.invalid(span, List.of(target, value));
    }
    Type store = target.type().loaded();
    Operator operator = syntax.operator();
    if (operator == null) {
      value = context.conversions.require(value, store, () -> "The assigned value");
    } else {
      List<Expr> operands = List.of(context.conversions.load(target), value);
      Expr result = context.expressions.intrinsics().operator(span, operator, operands);
      if (!result.type().isError() && !result.type().equals(store)) {
        context.report(
            CommonProblem.TYPE_MISMATCH.at(
                span, "The result of `" + operator + "=`", store, result.type()));
      }
      value = result.operand(1);
    }
    return Expr.runtime(span, Special.VOID, new Op.Assign(operator), target, value);
  }

  Expr step(Statement.Step syntax) {
    Expr target = Wgpu.plainly(context, context.expressions.check(syntax.target()));
    if (!isWritable(target)) {
      return Expr.invalid(syntax.span(), List.of(target));
    }
    if (!target.operands().isEmpty() && target.operand(0).op() instanceof Op.Swizzle) {
      context.report(
          WgslProblem.NOT_ASSIGNABLE.at(
              target.span(), "`++` and `--` do not reach through a swizzle"));
    } else if (!(target.type().loaded() instanceof Scalar scalar && scalar.isInteger())) {
      String sign = syntax.operator().toString();
      context.report(
          WgslProblem.NOT_AN_INTEGER
              .at(target.span(), "The operand of `" + sign + sign + "`", target.type())
              .hint("Write `" + sign + "= 1`."));
    }
    return Expr.runtime(syntax.span(), Special.VOID, new Op.Step(syntax.operator(), true), target);
  }

  private boolean isWritable(Expr target) {
    if (target.type().isError()) {
      return false;
    }
    String obstacle;
    if (!(target.type() instanceof Type.Reference reference)) {
      context.report(immutable(target));
      return false;
    } else if (!Traits.of(reference.store()).constructible()) {
      obstacle = Placement.whyNotConstructible(reference.store());
    } else if (!reference.access().canWrite()) {
      obstacle =
          reference.space() == AddressSpace.STORAGE
              ? "its buffer is not declared `var<storage, read_write>`"
              : "the `" + reference.space() + "` address space is read-only";
    } else if (target.op() instanceof Op.Swizzle && Parts.repeatsComponent(target)) {
      obstacle = "the swizzle names a component twice";
    } else {
      return true;
    }
    context.report(WgslProblem.NOT_ASSIGNABLE.at(target.span(), obstacle));
    return false;
  }

  private Finding immutable(Expr target) {
    if (target.type() instanceof Type.Pointer) {
      return WgslProblem.NOT_ASSIGNABLE
          .at(target.span(), "it is a pointer; write `*` to reach what it points at")
          .fix("Assign through the pointer", Span.at(target.span().start()), "*");
    }
    Expr root = target;
    while (root.op() instanceof Op.Member
        || root.op() instanceof Op.Swizzle
        || root.op() == Op.Plain.INDEX
        || root.op() == Op.Plain.CONVERT) {
      root = root.operand(0);
    }
    if (!(root.op() instanceof Op.Name(Symbol.Variable variable))) {
      return WgslProblem.NOT_ASSIGNABLE.at(target.span(), "it is a computed value");
    }
    String keyword = variable.kind().name().toLowerCase(Locale.ROOT);
    String kind =
        switch (variable.kind()) {
          case PARAMETER -> "a parameter; copy it into a `var`";
          case OVERRIDE -> "an `override`";
          default -> "a `" + keyword + "`";
        };
    Finding finding =
        WgslProblem.NOT_ASSIGNABLE
            .at(target.span(), "`" + variable.name() + "` is " + kind)
            .note(context.placeOf(variable), "It is declared here.");
    Definition local = variable.isLocal() ? context.recorder.local(variable.name()) : null;
    if (local == null || variable.kind() == Symbol.Variable.Kind.PARAMETER) {
      return finding;
    }
    int start = local.whole().start();
    return finding.fix(
        "Declare `" + variable.name() + "` with `var`",
        new Span(start, start + keyword.length()),
        "var");
  }
}
