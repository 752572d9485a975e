package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Attribute;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks the body of one function ("Statements"). */
final class Statements {
  private final Context context;
  private final Assignments assignments;
  private final Jumps jumps;
  private final Type result;
  private int depth;

  Statements(Context context, Type result) {
    this.context = context;
    this.assignments = new Assignments(context);
    this.jumps = new Jumps(context);
    this.result = result;
  }

  /** Checks a function's body in the scope that holds its parameters. */
  Stmt.Block body(Statement.Block block) {
    depth++;
    filter(block.attributes(), block.span());
    return sequence(block.span(), block.statements());
  }

  static Expr assertion(Context context, Statement.Assertion syntax) {
    Expr value = context.expressions.value(syntax.condition(), Expr.Phase.CONSTANT, "An assertion");
    Expr condition = context.conversions.require(value, Scalar.BOOL, () -> "An assertion");
    if (condition.value() instanceof Value.Bool(boolean holds) && !holds) {
      context.report(WgslProblem.ASSERTION_FAILED.at(syntax.condition().span()));
    }
    return context.recorder.keep(condition);
  }

  private void filter(List<Attribute> attributes, Span range) {
    context.attributes.read(attributes, Attributes.Target.STATEMENT, range);
  }

  private Stmt.Block block(Statement.Block block) {
    filter(block.attributes(), block.span());
    return scoped(block.span(), () -> sequence(block.span(), block.statements()));
  }

  private <T> T scoped(Span span, Supplier<T> inside) {
    if (++depth == WgslLimits.STATEMENT_DEPTH + 1) {
      context.report(
          CommonProblem.TOO_DEEP.at(
              new Span(span.start(), span.start() + 1), WgslLimits.STATEMENT_DEPTH));
    }
    context.recorder.enter(span.end());
    T checked = inside.get();
    context.recorder.leave();
    depth--;
    return checked;
  }

  private Stmt.Block sequence(Span span, List<Statement> statements) {
    List<Stmt> checked = new ArrayList<>(statements.size());
    for (Statement statement : statements) {
      Stmt one = statement(statement);
      if (one != null) {
        checked.add(one);
      }
    }
    Behavior.unreachable(checked).ifPresent(context::report);
    return new Stmt.Block(span, checked);
  }

  /** Null for a statement that does nothing when the shader runs. */
  private @Nullable Stmt statement(@Nullable Statement statement) {
    return switch (statement) {
      case null -> null;
      case Statement.Variable variable -> Variables.local(context, variable);
      case Statement.Assign assign -> new Stmt.Evaluate(assign.span(), assignments.assign(assign));
      case Statement.Step step -> new Stmt.Evaluate(step.span(), assignments.step(step));
      case Statement.Evaluate evaluate ->
          new Stmt.Evaluate(evaluate.span(), dropped(evaluate.expression()));
      case Statement.Ignore ignore ->
          new Stmt.Evaluate(ignore.span(), context.expressions.value(ignore.value()));
      case Statement.If choice -> choice(choice);
      case Statement.Return exit -> exit(exit);
      case Statement.For loop -> ended(scoped(loop.span(), () -> forLoop(loop)));
      case Statement.Loop loop -> ended(scoped(loop.body().span(), () -> loop(loop)));
      case Statement.Switch choice ->
          jumps.inside(
              Jumps.Construct.SWITCH,
              () -> {
                Span body = new Span(choice.selector().span().end(), choice.span().end());
                filter(choice.attributes(), body);
                return Switches.check(context, choice, this::block);
              });
      case Statement.Block block -> block(block);
      case Statement.Attributed attributed -> {
        filter(attributed.attributes(), attributed.span());
        yield statement(attributed.inner());
      }
      case Statement.Break exit -> jumps.exit(exit.span());
      case Statement.Continue next -> jumps.next(next.span());
      case Statement.Discard discard -> new Stmt.Discard(discard.span());
      case Statement.BreakIf exit -> {
        context.report(
            WgslProblem.MISPLACED_STATEMENT.at(
                exit.span(), "break if", "must be the last statement of a `continuing` block"));
        yield new Stmt.Evaluate(exit.span(), context.expressions.condition(exit.condition()));
      }
      case Statement.Continuing continuing -> {
        context.report(
            WgslProblem.MISPLACED_STATEMENT.at(
                continuing.span(), "continuing", "must be the last statement of a `loop`"));
        yield null;
      }
      case Statement.Assertion assertion -> {
        assertion(context, assertion);
        yield null;
      }
      case Statement.Empty _ -> null;
    };
  }

  private Expr dropped(Expression expression) {
    if (!(expression instanceof Expression.Call call)) {
      return context.expressions.check(expression);
    }
    Expr checked = context.expressions.call(call);
    boolean mustUse =
        switch (checked.op()) {
          case Op.Call(Symbol.Function function) -> function.mustUse();
          case Op.Intrinsic(Resolved resolved) ->
              resolved.overload().has("must_use") && !context.forWgpu();
          case Op.Construct _ -> true;
          default -> false;
        };
    if (mustUse) {
      context.report(
          WgslProblem.RESULT_UNUSED
              .at(call.span(), call.callee().name().text())
              .fix("Drop the result with `_ =`", Span.at(call.span().start()), "_ = "));
    }
    return checked;
  }

  private Stmt choice(Statement.If choice) {
    // Chrome counts each `else if` as one more level of nesting.
    context.within(
        WgslLimits.STATEMENT_DEPTH - 2,
        choice.branches().size(),
        choice.branches().getLast().condition().span(),
        "The number of branches of an `if`");
    List<Stmt.Branch> branches = new ArrayList<>();
    for (Statement.Branch branch : choice.branches()) {
      branches.add(
          new Stmt.Branch(context.expressions.condition(branch.condition()), block(branch.body())));
    }
    return new Stmt.If(
        choice.span(), branches, choice.otherwise() == null ? null : block(choice.otherwise()));
  }

  private Stmt exit(Statement.Return exit) {
    jumps.returns(exit.span());
    if (exit.value() == null) {
      if (result != Special.VOID && !result.isError()) {
        context.report(WgslProblem.MISSING_RETURN_VALUE.at(exit.span(), context.name, result));
      }
      return new Stmt.Return(exit.span(), null);
    }
    Expr value = context.expressions.value(exit.value());
    if (result != Special.VOID) {
      value =
          context.conversions.require(value, result, () -> "The result of `" + context.name + "`");
    } else if (!value.type().isError()) {
      context.report(WgslProblem.UNEXPECTED_RETURN_VALUE.at(value.span(), context.name));
    }
    return new Stmt.Return(exit.span(), value);
  }

  private Stmt.Loop forLoop(Statement.For loop) {
    Stmt initializer = statement(loop.initializer());
    Expr condition =
        loop.condition() == null ? null : context.expressions.condition(loop.condition());
    Stmt update = statement(loop.update());
    Stmt body = jumps.inside(Jumps.Construct.LOOP, () -> block(loop.body()));
    return new Stmt.Loop(loop.span(), initializer, condition, body, update, null);
  }

  private Stmt.Loop loop(Statement.Loop loop) {
    Statement.Block block = loop.body();
    filter(block.attributes(), block.span());
    List<Statement> all = block.statements();
    Statement.Continuing tail =
        !all.isEmpty() && all.getLast() instanceof Statement.Continuing last ? last : null;
    Stmt.Block body =
        jumps.inside(
            Jumps.Construct.LOOP, () -> sequence(block.span(), butLast(all, tail != null)));
    if (tail == null) {
      return new Stmt.Loop(loop.span(), null, null, body, null, null);
    }
    Stmt.Loop whole =
        scoped(
            tail.span(),
            () ->
                jumps.inside(
                    Jumps.Construct.CONTINUING, () -> continuing(loop, body, tail.body())));
    Jumps.checkSkippedDeclarations(context, whole, body);
    return whole;
  }

  private Stmt.Loop continuing(Statement.Loop loop, Stmt.Block body, Statement.Block block) {
    filter(block.attributes(), block.span());
    List<Statement> all =
        block.statements().stream().filter(s -> !(s instanceof Statement.Empty)).toList();
    Statement.BreakIf exit =
        !all.isEmpty() && all.getLast() instanceof Statement.BreakIf last ? last : null;
    Stmt continuing = sequence(block.span(), butLast(all, exit != null));
    Expr breakIf = exit == null ? null : context.expressions.condition(exit.condition());
    return new Stmt.Loop(loop.span(), null, null, body, continuing, breakIf);
  }

  private static List<Statement> butLast(List<Statement> statements, boolean dropLast) {
    return dropLast ? statements.subList(0, statements.size() - 1) : statements;
  }

  private Stmt ended(Stmt.Loop loop) {
    if (Behavior.of(loop).neverEnds()
        && !context.parsed.isDamaged()
        && !context.recorder.hasErrors()) {
      context.report(
          WgslProblem.ENDLESS_LOOP.at(
              new Span(loop.span().start(), loop.body().span().start() + 1)));
    }
    return loop;
  }
}
