package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks each {@code return}, {@code break} and {@code continue} of a function, and converts the
 * returned values. Skia does so last, so it finds no fault in code that it has dropped.
 */
final class Jumps {
  /** The innermost statement that takes jumps. */
  private enum Inside {
    FUNCTION,
    LOOP,
    SWITCH,
    SWITCH_IN_LOOP
  }

  private final Context context;
  private final Symbol.Function function;

  private Jumps(Context context, Symbol.Function function) {
    this.context = context;
    this.function = function;
  }

  static Stmt.Block check(Context context, Symbol.Function function, Stmt.Block body) {
    return new Jumps(context, function).block(body, Inside.FUNCTION);
  }

  private Stmt.Block block(Stmt.Block block, Inside inside) {
    List<Stmt> checked = new ArrayList<>(block.statements().size());
    for (Stmt statement : block.statements()) {
      checked.add(statement(statement, inside));
    }
    checked.removeIf(Statements::isEmpty);
    Behavior.unreachable(checked).ifPresent(context::report);
    return new Stmt.Block(block.span(), List.copyOf(checked));
  }

  private Stmt statement(Stmt statement, Inside inside) {
    Span span = statement.span();
    return switch (statement) {
      case Stmt.Block block -> block(block, inside);
      case Stmt.If choice -> {
        Stmt.Branch branch = choice.branches().getFirst();
        yield new Stmt.If(
            span,
            List.of(new Stmt.Branch(branch.condition(), statement(branch.body(), inside))),
            choice.otherwise() == null ? null : statement(choice.otherwise(), inside));
      }
      case Stmt.Loop loop ->
          new Stmt.Loop(
              span,
              loop.initializer(),
              loop.condition(),
              statement(loop.body(), Inside.LOOP),
              loop.continuing(),
              loop.breakIf());
      case Stmt.Switch choice -> clauses(choice, inside);
      case Stmt.Return exit -> exit(span, exit.value());
      case Stmt.Break _ when inside == Inside.FUNCTION ->
          misplaced(span, "break", "a loop or a `switch`");
      case Stmt.Continue _ when inside == Inside.SWITCH_IN_LOOP ->
          misplaced(span, "continue", "its loop, with no `switch` in between");
      case Stmt.Continue _ when inside != Inside.LOOP -> misplaced(span, "continue", "a loop");
      default -> statement;
    };
  }

  private Stmt clauses(Stmt.Switch choice, Inside outer) {
    Inside inside =
        switch (outer) {
          case FUNCTION -> Inside.SWITCH;
          case LOOP -> Switches.isReduced(choice) ? outer : Inside.SWITCH_IN_LOOP;
          case SWITCH, SWITCH_IN_LOOP -> outer;
        };
    List<Stmt.Case> cases = new ArrayList<>();
    for (Stmt.Case clause : choice.cases()) {
      cases.add(
          new Stmt.Case(clause.values(), clause.isDefault(), block(clause.body(), inside), true));
    }
    return new Stmt.Switch(choice.span(), choice.selector(), List.copyOf(cases));
  }

  private Stmt misplaced(Span span, String keyword, String place) {
    context.report(SkslProblem.MISPLACED_JUMP, span, keyword, place);
    return new Stmt.Block(span, List.of());
  }

  private Stmt exit(Span span, @Nullable Expr value) {
    Type result = function.result();
    if (function.stage() == Stage.VERTEX) {
      context.report(SkslProblem.VERTEX_RETURN, span);
    } else if ((value == null) != (result == Special.VOID) && !result.isError()) {
      String expected =
          value == null
              ? "`" + SkslTypes.spell(result) + "`, so this needs a value"
              : "`void`, so this cannot have a value";
      context.report(SkslProblem.RETURN_VALUE, span, function.name(), expected);
    }
    Type wanted = result == Special.VOID ? Special.ERROR : result;
    String role = "The result of `" + function.name() + "`";
    return new Stmt.Return(
        span, value == null ? null : context.expressions.coerce(value, wanted, role, value.span()));
  }
}
