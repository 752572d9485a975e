package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Checks the statements of one function. Like Skia, it drops those that cannot run or do nothing,
 * so that {@link Jumps} and {@link BodyRules} do not see them.
 */
final class Statements {
  private final Context context;
  private final Expressions expressions;

  Statements(Context context) {
    this.context = context;
    this.expressions = context.expressions;
  }

  /** A block in the scope that is open already, as a function's or a loop's body is. */
  Stmt.Block body(Statement.Block block) {
    return new Stmt.Block(block.span(), all(block.statements()));
  }

  List<Stmt> all(List<Statement> statements) {
    List<Stmt> checked = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.Variables variables) {
        checked.addAll(declare(variables));
      } else {
        checked.add(check(statement));
      }
    }
    checked.removeIf(Statements::isEmpty);

    return List.copyOf(checked);
  }

  private List<Stmt.Declare> declare(Statement.Variables variables) {
    TypeSyntax type = variables.type();
    return new Variables(context, type.modifiers(), false, false)
        .declare(variables.span(), type, context.types.resolve(type), variables.declarators());
  }

  private Stmt check(Statement statement) {
    Span span = statement.span();
    return switch (statement) {
      case Statement.Empty _ -> nothing(span);
      case Statement.Block block -> scoped(span, () -> body(block));
      case Statement.Variables variables -> {
        List<Stmt.Declare> declared = declare(variables);
        yield declared.size() == 1
            ? declared.getFirst()
            : new Stmt.Block(span, List.copyOf(declared));
      }
      case Statement.Evaluate evaluate -> evaluate(span, expressions.value(evaluate.expression()));
      case Statement.If choice -> choice(choice);
      case Statement.For loop -> scoped(span, () -> forLoop(loop));
      case Statement.While loop -> whileLoop(loop);
      case Statement.Switch choice -> new Switches(context, this).check(choice);
      case Statement.Return exit ->
          new Stmt.Return(span, exit.value() == null ? null : expressions.value(exit.value()));
      case Statement.Jump jump -> jump(span, jump.keyword());
    };
  }

  private <T> T scoped(Span span, Supplier<T> checker) {
    context.recorder.enter(span.end());
    T checked = checker.get();
    context.recorder.leave();
    return checked;
  }

  private Stmt evaluate(Span span, Expr expression) {
    Stmt statement = new Stmt.Evaluate(span, expression);
    return Facts.hasSideEffects(expression) ? statement : dropped(statement);
  }

  private Stmt branch(Statement statement) {
    if (statement instanceof Statement.Variables) {
      context.report(
          Repairs.wrapping(
              SkslProblem.UNSCOPED_VARIABLE.at(statement.span()),
              "Add braces",
              statement.span(),
              "{ ",
              " }"));
    }
    return check(statement);
  }

  private Expr condition(Expression written) {
    return expressions.coerce(written, Scalar.BOOL, "A condition");
  }

  private Stmt choice(Statement.If choice) {
    Expr condition = condition(choice.condition());
    Stmt then = branch(choice.then());
    Stmt otherwise =
        choice.otherwise() == null ? nothing(choice.span()) : branch(choice.otherwise());
    if (condition.value() instanceof Value.Bool(boolean holds)) {
      context.recorder.keep(condition);
      dropped(holds ? otherwise : then);
      // The wrapper keeps a `return` in here from making what follows look unreachable.
      Stmt taken = holds ? then : otherwise;
      Expr always = Expr.literal(condition.span(), new Value.Bool(true));
      return isEmpty(taken)
          ? taken
          : new Stmt.If(choice.span(), List.of(new Stmt.Branch(always, taken)), null);
    }
    if (isEmpty(then) && isEmpty(otherwise)) {
      return evaluate(choice.span(), condition);
    }
    return new Stmt.If(
        choice.span(),
        List.of(new Stmt.Branch(condition, then)),
        isEmpty(otherwise) ? null : otherwise);
  }

  private Stmt forLoop(Statement.For written) {
    Stmt initializer = written.initializer() == null ? null : check(written.initializer());
    Expr condition = written.condition() == null ? null : condition(written.condition());
    Expr update = written.update() == null ? null : expressions.value(written.update());
    Stmt body =
        written.body() instanceof Statement.Block block ? body(block) : branch(written.body());
    Stmt continuing = update == null ? null : new Stmt.Evaluate(update.span(), update);
    Stmt.Loop loop = new Stmt.Loop(written.span(), initializer, condition, body, continuing, null);
    CountedLoop counted = new CountedLoop(loop, written);
    if (counted.refusal() != null) {
      if (context.settings.strict() && !counted.isBroken()) {
        context.report(Objects.requireNonNull(counted.refusal()));
      }
      return loop;
    }
    return counted.turns() == 0 || isEmpty(body) ? dropped(loop) : counted.terminating();
  }

  private Stmt whileLoop(Statement.While loop) {
    Token keyword = loop.keyword();
    context.needVersion300(
        keyword.span(),
        "A `" + keyword.text() + "` loop",
        "Or write a `for` loop with a constant bound, and `break` out of it.");
    Expr condition = condition(loop.condition());
    Stmt body = branch(loop.body());
    if (keyword.is("while")) {
      return new Stmt.Loop(loop.span(), null, condition, body, null, null);
    }
    Expr ends = Expr.runtime(condition.span(), Scalar.BOOL, new Op.Unary(Operator.NOT), condition);
    return new Stmt.Loop(loop.span(), null, null, body, null, ends);
  }

  private Stmt jump(Span span, Token keyword) {
    if (!keyword.is("discard")) {
      return keyword.is("break") ? new Stmt.Break(span) : new Stmt.Continue(span);
    }
    if (context.settings.kind() != ProgramKind.FRAGMENT) {
      Finding finding = SkslProblem.WRONG_PROGRAM_KIND.at(span, "`discard`", "a fragment program");
      context.report(
          context.settings.isEffect()
              ? finding.hint("Return `half4(0)` to draw nothing.")
              : finding);
    }
    return new Stmt.Discard(span);
  }

  /** Keeps only the expressions of a statement, for the IDE. */
  Stmt dropped(Stmt statement) {
    statement.forEachChild(this::dropped, context.recorder::keep);
    return nothing(statement.span());
  }

  private static Stmt nothing(Span span) {
    return new Stmt.Block(span, List.of());
  }

  static boolean isEmpty(Stmt statement) {
    return statement instanceof Stmt.Block block && block.statements().isEmpty();
  }
}
