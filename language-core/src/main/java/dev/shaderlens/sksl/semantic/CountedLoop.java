package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code for} loop, seen as the only kind that GLSL ES 1.00 has (its appendix A, section 4). */
final class CountedLoop {
  private static final int TURN_LIMIT = 100_000;

  private static final String FORM =
      "Write it as `for (int i = 0; i < 16; i++) { if (i >= count) break; … }`, or add `#version"
          + " 300`.";

  private final Stmt.Loop loop;
  private final @Nullable Finding refusal;
  private double step;
  private double turns;

  CountedLoop(Stmt.Loop loop, Statement.For written) {
    this.loop = loop;
    Finding finding = analyze(written);
    this.refusal = finding == null ? null : finding.hint(FORM);
  }

  /** Why the loop is not of this kind, or null if it is. */
  @Nullable Finding refusal() {
    return refusal;
  }

  /** Whether its head has other errors, which say enough. */
  boolean isBroken() {

    Stmt head =
        new Stmt.Loop(
            loop.span(),
            loop.initializer(),
            loop.condition(),
            new Stmt.Break(loop.span()),
            loop.continuing(),
            null);
    return Facts.isBroken(head);
  }

  int turns() {
    return (int) turns;
  }

  /** Rounding can carry a float counter past its bound, so Skia tests {@code !=} as an order. */
  Stmt.Loop terminating() {
    Expr test = Objects.requireNonNull(loop.condition());
    if (!test.op().equals(new Op.Binary(Operator.NOT_EQUAL))
        || !(test.operand(1).value() instanceof Value.Real)) {
      return loop;
    }
    Op order = new Op.Binary(step > 0 ? Operator.LESS : Operator.GREATER);
    Expr ordered = new Expr(test.span(), test.type(), test.phase(), null, order, test.operands());
    return new Stmt.Loop(
        loop.span(), loop.initializer(), ordered, loop.body(), loop.continuing(), null);
  }

  private @Nullable Finding analyze(Statement.For written) {
    if (!(loop.initializer()
        instanceof Stmt.Declare(Span declared, Symbol.Variable counter, Expr first))) {
      Span span = written.initializer() == null ? written.header() : written.initializer().span();
      return SkslProblem.LOOP_FORM.at(span, "a loop must declare one counter in its own head");
    }
    if (!(counter.type().loaded() instanceof Scalar type)
        || type == Scalar.BOOL
        || first == null
        || first.value() == null) {
      return SkslProblem.LOOP_FORM.at(
          declared, "a loop's counter must be a number that starts at a constant");
    }
    Expr test = loop.condition();
    if (test == null
        || !(test.op() instanceof Op.Binary(Operator comparison))
        || !comparison.isComparison()
        || test.value() != null
        || !names(test.operand(0), counter)
        || test.operand(1).value() == null) {
      return SkslProblem.LOOP_FORM.at(
          test == null ? written.header() : test.span(),
          "a loop must compare its counter, on the left, with a constant");
    }
    Stmt update = loop.continuing();
    step = update instanceof Stmt.Evaluate evaluate ? stepOf(evaluate.expression(), counter) : 0;
    if (step == 0) {
      return SkslProblem.LOOP_FORM.at(
          update == null ? written.header() : update.span(),
          "a loop must step its counter with `++`, `--`, or `+=` or `-=` and a constant");
    }
    List<Expr> writes = Facts.writesTo(counter, loop.body());
    if (!writes.isEmpty()) {
      return SkslProblem.LOOP_FORM
          .at(loop.body().span(), "a loop's body cannot change its counter")
          .note(writes.getFirst().span(), "It is changed here.");
    }
    double start = Values.number(first.value());
    turns =
        turns(comparison, start, Values.number(Objects.requireNonNull(test.operand(1).value())));
    boolean overflows =
        type.isInteger() && !Numbers.fits((long) (start + turns * step), Scalar.I32);
    return turns < TURN_LIMIT && !overflows ? null : SkslProblem.LOOP_TOO_LONG.at(written.header());
  }

  private static boolean names(Expr expression, Symbol.Variable variable) {
    Expr named = expression.op() == Op.Plain.LOAD ? expression.operand(0) : expression;
    return named.op().equals(new Op.Name(variable));
  }

  /** What an expression adds to the counter, or 0 if it does anything else. */
  private static double stepOf(Expr update, Symbol.Variable counter) {
    Operator direction =
        switch (update.op()) {
          case Op.Step step -> step.operator();
          case Op.Assign assign -> assign.operator();
          default -> null;
        };
    if ((direction != Operator.ADD && direction != Operator.SUBTRACT)
        || !names(update.operand(0), counter)) {
      return 0;
    }
    Value amount =
        update.op() instanceof Op.Step ? Numbers.of(Scalar.I32, 1) : update.operand(1).value();
    return amount == null
        ? 0
        : direction == Operator.ADD ? Values.number(amount) : -Values.number(amount);
  }

  private double turns(Operator comparison, double start, double bound) {
    double steps = (bound - start) / step;
    if (comparison == Operator.EQUAL) {
      return start == bound ? 1 : 0;
    }
    if (comparison == Operator.NOT_EQUAL) {
      return steps >= 0 && steps == Math.rint(steps) ? steps : TURN_LIMIT;
    }
    boolean rises = comparison == Operator.LESS || comparison == Operator.LESS_OR_EQUAL;
    if (rises ? start > bound : start < bound) {
      return 0;
    }
    if (rises != (step > 0)) {
      return TURN_LIMIT;
    }
    return comparison == Operator.LESS || comparison == Operator.GREATER
        ? Math.ceil(steps)
        : Math.floor(steps) + 1;
  }
}
