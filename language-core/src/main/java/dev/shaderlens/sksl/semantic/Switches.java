package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one {@code switch}. With a constant selector, Skia keeps only the clauses that run. */
final class Switches {
  private enum Exit {
    CERTAIN,
    CONDITIONAL
  }

  /** What takes the jumps at a place in a clause. */
  private enum Target {
    THIS_SWITCH,
    INNER_SWITCH,
    INNER_LOOP
  }

  private final Context context;
  private final Statements statements;
  private final Set<Value> handled = new HashSet<>();
  private final List<Stmt> hoisted = new ArrayList<>();

  Switches(Context context, Statements statements) {
    this.context = context;
    this.statements = statements;
  }

  Stmt check(Statement.Switch choice) {
    Expr selector =
        context.expressions.coerce(choice.selector(), Scalar.I32, "A `switch`'s selector");
    context.recorder.enter(choice.span().end());
    List<Stmt.Case> cases = choice.clauses().stream().map(this::clause).toList();
    context.recorder.leave();
    Value known = selector.value();
    List<Stmt.Case> kept = known == null ? cases : reduce(cases, known);
    Stmt whole = new Stmt.Switch(choice.span(), selector, kept);
    Stmt checked = known != null && kept.isEmpty() ? statements.dropped(whole) : whole;
    if (hoisted.isEmpty()) {
      return checked;
    }
    hoisted.add(checked);
    return new Stmt.Block(choice.span(), List.copyOf(hoisted));
  }

  /** Whether a checked switch has been reduced, so that to Skia it is a plain block. */
  static boolean isReduced(Stmt.Switch choice) {
    return choice.selector().value() != null
        && choice.cases().stream().noneMatch(clause -> exits(clause).contains(Exit.CONDITIONAL));
  }

  private Stmt.Case clause(Statement.Clause clause) {
    List<Expr> values = clause.value() == null ? List.of() : List.of(caseValue(clause.value()));
    List<Stmt> body = statements.all(clause.statements()).stream().flatMap(this::hoist).toList();
    Span span = body.isEmpty() ? clause.span() : clause.span().to(body.getLast().span());
    return new Stmt.Case(values, values.isEmpty(), new Stmt.Block(span, body), true);
  }

  private Expr caseValue(Expression written) {
    Expr value = context.expressions.coerce(written, Scalar.I32, "A case");
    Value known = value.value();
    if (known == null && !value.type().isError()) {
      context.report(SkslProblem.NOT_CONSTANT, written.span(), "A case");
    } else if (known != null && !handled.add(known)) {
      context.report(SkslProblem.DUPLICATE_CASE, written.span(), Values.integer(known));
    }
    return value;
  }

  /** Later clauses see the variables of earlier ones, so these are declared before the switch. */
  private Stream<Stmt> hoist(Stmt statement) {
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

  /** Drops the clauses that a constant selector rules out. */
  private List<Stmt.Case> reduce(List<Stmt.Case> cases, Value selector) {
    int first = 0;
    while (first < cases.size() && !selects(cases.get(first), selector)) {
      first++;
    }
    int end = first;
    for (boolean left = false; end < cases.size() && !left; end++) {
      Set<Exit> exits = exits(cases.get(end));
      if (exits.contains(Exit.CONDITIONAL)) {
        return cases;
      }
      left = exits.contains(Exit.CERTAIN);
    }
    for (int i = 0; i < cases.size(); i++) {
      if (i < first || i >= end) {
        cases.get(i).values().forEach(context.recorder::keep);
        statements.dropped(cases.get(i).body());
      }
    }
    return cases.subList(first, end);
  }

  /** Whether a clause is the one to start at, if none before it is. {@code default} is the last. */
  private static boolean selects(Stmt.Case clause, Value selector) {
    return clause.isDefault() || selector.equals(clause.values().getFirst().value());
  }

  private static Set<Exit> exits(Stmt.Case clause) {
    Set<Exit> exits = EnumSet.noneOf(Exit.class);
    findExits(clause.body(), Exit.CERTAIN, Target.THIS_SWITCH, exits);
    return exits;
  }

  /** Adds how a statement can leave the switch; {@code exit} is how a jump right here would. */
  private static void findExits(Stmt statement, Exit exit, Target target, Set<Exit> found) {
    boolean leaves =
        switch (statement) {
          case Stmt.Return _ -> true;
          case Stmt.Continue _ -> target != Target.INNER_LOOP;
          case Stmt.Break _ -> target == Target.THIS_SWITCH;
          default -> false;
        };
    if (leaves) {
      found.add(exit);
    }
    Target inner =
        switch (statement) {
          case Stmt.Loop _ -> Target.INNER_LOOP;
          case Stmt.Switch _ when target == Target.THIS_SWITCH -> Target.INNER_SWITCH;
          default -> target;
        };
    boolean maySkip =
        statement instanceof Stmt.Loop
            || (statement instanceof Stmt.If choice
                && choice.branches().getFirst().condition().value() == null);
    statement.forEachChild(
        child -> findExits(child, maySkip ? Exit.CONDITIONAL : exit, inner, found), _ -> {});
  }
}
