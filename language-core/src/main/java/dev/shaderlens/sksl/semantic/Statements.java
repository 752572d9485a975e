package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Checks the statements of one function. Like Skia, it drops those that cannot run or do nothing,
 * so that the rules for whole bodies do not see them.
 */
final class Statements {
  private final Context context;
  private final Expressions expressions;
  private final Symbol.Function function;
  private boolean inLoop;
  private boolean inSwitch;

  /** Skia checks a {@code return} only after it has dropped the branches that cannot run. */
  private boolean dead;

  Statements(Context context, Symbol.Function function) {
    this.context = context;
    this.expressions = context.expressions;
    this.function = function;
  }

  /** A block in the scope that is open already, as a function's or a loop's body is. */
  Stmt.Block body(Statement.Block block) {
    return new Stmt.Block(block.span(), all(block.statements()));
  }

  private List<Stmt> all(List<Statement> statements) {
    List<Stmt> checked = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.Variables variables) {
        checked.addAll(declare(variables));
      } else {
        checked.add(check(statement));
      }
    }
    checked.removeIf(Statements::isEmpty);
    Behavior.unreachable(checked).ifPresent(context::report);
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
      case Statement.Switch choice -> switchOn(choice);
      case Statement.Return exit -> exit(exit);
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
    boolean wasDead = dead;
    dead = wasDead || new Value.Bool(false).equals(condition.value());
    Stmt then = branch(choice.then());
    dead = wasDead || new Value.Bool(true).equals(condition.value());
    Stmt otherwise =
        choice.otherwise() == null ? nothing(choice.span()) : branch(choice.otherwise());
    dead = wasDead;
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

  private Stmt loopBody(Supplier<Stmt> checker) {
    boolean wasInLoop = inLoop;
    boolean wasInSwitch = inSwitch;
    inLoop = true;
    inSwitch = false;
    Stmt body = checker.get();
    inLoop = wasInLoop;
    inSwitch = wasInSwitch;
    return body;
  }

  private Stmt forLoop(Statement.For written) {
    Stmt initializer = written.initializer() == null ? null : check(written.initializer());
    Expr condition = written.condition() == null ? null : condition(written.condition());
    Expr update = written.update() == null ? null : expressions.value(written.update());
    Stmt body =
        loopBody(
            () ->
                written.body() instanceof Statement.Block block
                    ? body(block)
                    : branch(written.body()));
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
    Stmt body = loopBody(() -> branch(loop.body()));
    if (keyword.is("while")) {
      return new Stmt.Loop(loop.span(), null, condition, body, null, null);
    }
    Expr ends = Expr.runtime(condition.span(), Scalar.BOOL, new Op.Unary(Operator.NOT), condition);
    return new Stmt.Loop(loop.span(), null, null, body, null, ends);
  }

  private Stmt switchOn(Statement.Switch choice) {
    Expr selector = expressions.coerce(choice.selector(), Scalar.I32, "A `switch`'s selector");
    boolean wasInSwitch = inSwitch;
    inSwitch = true;
    List<Stmt> hoisted = new ArrayList<>();
    List<Stmt.Case> cases = new ArrayList<>();
    Set<Value> handled = new HashSet<>();
    context.recorder.enter(choice.span().end());
    for (Statement.Clause clause : choice.clauses()) {
      List<Expr> values =
          clause.value() == null ? List.of() : List.of(caseValue(clause.value(), handled));
      List<Stmt> statements =
          all(clause.statements()).stream().flatMap(each -> hoist(each, hoisted)).toList();
      Span span =
          statements.isEmpty() ? clause.span() : clause.span().to(statements.getLast().span());
      cases.add(new Stmt.Case(values, values.isEmpty(), new Stmt.Block(span, statements), true));
    }
    context.recorder.leave();
    inSwitch = wasInSwitch;
    hoisted.add(new Stmt.Switch(choice.span(), selector, List.copyOf(cases)));
    return hoisted.size() == 1
        ? hoisted.getFirst()
        : new Stmt.Block(choice.span(), List.copyOf(hoisted));
  }

  private Expr caseValue(Expression written, Set<Value> handled) {
    Expr value = expressions.coerce(written, Scalar.I32, "A case");
    Value known = value.value();
    if (known == null && !value.type().isError()) {
      context.report(SkslProblem.NOT_CONSTANT, written.span(), "A case");
    } else if (known != null && !handled.add(known)) {
      context.report(SkslProblem.DUPLICATE_CASE, written.span(), Values.integer(known));
    }
    return value;
  }

  /** Later clauses see the variables of earlier ones, so these are declared before the switch. */
  private static Stream<Stmt> hoist(Stmt statement, List<Stmt> hoisted) {
    if (!(statement
        instanceof Stmt.Declare(Span span, Symbol.Variable variable, Expr initializer))) {
      return Stream.of(statement);
    }
    if (initializer == null || variable.kind() == Symbol.Variable.Kind.CONST) {
      hoisted.add(statement);
      return Stream.empty();
    }
    hoisted.add(new Stmt.Declare(span, variable, null));
    Expr target = Expr.runtime(Span.at(span.start()), variable.type(), new Op.Name(variable));
    return Stream.of(
        new Stmt.Evaluate(
            span,
            Expr.runtime(span, initializer.type(), new Op.Assign(null), target, initializer)));
  }

  private Stmt exit(Statement.Return exit) {
    Type result = dead ? Special.ERROR : function.result();
    Expression written = exit.value();
    if (function.stage() == Stage.VERTEX && !dead) {
      context.report(SkslProblem.VERTEX_RETURN, exit.span());
    } else if ((written == null) != (result == Special.VOID) && !result.isError()) {
      String expected =
          written == null
              ? "`" + SkslTypes.spell(result) + "`, so this needs a value"
              : "`void`, so this cannot have a value";
      context.report(SkslProblem.RETURN_VALUE, exit.span(), function.name(), expected);
    }
    Type wanted = result == Special.VOID ? Special.ERROR : result;
    return new Stmt.Return(
        exit.span(),
        written == null
            ? null
            : expressions.coerce(written, wanted, "The result of `" + function.name() + "`"));
  }

  private Stmt jump(Span span, Token keyword) {
    if (keyword.is("discard")) {
      if (context.settings.kind() != ProgramKind.FRAGMENT) {
        Finding finding =
            SkslProblem.WRONG_PROGRAM_KIND.at(span, "`discard`", "a fragment program");
        context.report(
            context.settings.isEffect()
                ? finding.hint("Return `half4(0)` to draw nothing.")
                : finding);
      }
      return new Stmt.Discard(span);
    }
    boolean breaks = keyword.is("break");
    if (breaks ? !inLoop && !inSwitch : !inLoop || inSwitch) {
      String place =
          breaks
              ? "a loop or a `switch`"
              : inLoop ? "its loop, with no `switch` in between" : "a loop";
      context.report(SkslProblem.MISPLACED_JUMP, span, keyword.text(), place);
      return nothing(span);
    }
    return breaks ? new Stmt.Break(span) : new Stmt.Continue(span);
  }

  /** Keeps only the expressions of a statement, for the IDE. */
  private Stmt dropped(Stmt statement) {
    statement.forEachChild(this::dropped, context.recorder::keep);
    return nothing(statement.span());
  }

  private static Stmt nothing(Span span) {
    return new Stmt.Block(span, List.of());
  }

  private static boolean isEmpty(Stmt statement) {
    return statement instanceof Stmt.Block block && block.statements().isEmpty();
  }
}
