package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Special;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules about a function's body as a whole. */
final class BodyRules {
  /** How a statement ends, to Skia: it takes every loop to run, and stops at the first jump. */
  private enum Ending {
    GOES_ON,
    RETURNS,
    BREAKS,
    CONTINUES
  }

  private final Context context;
  private final Symbol.Function function;
  private final TopLevel.Function syntax;
  private final Set<Symbol.Variable> counters = new HashSet<>();
  private long slots;

  BodyRules(Context context, Symbol.Function function, TopLevel.Function syntax) {
    this.context = context;
    this.function = function;
    this.syntax = syntax;
  }

  /** Rules that other errors would set off apply only to a body that is {@code sound}. */
  void check(Stmt.Block body, boolean sound) {
    for (int i = 0; i < function.parameters().size(); i++) {
      Symbol.Variable parameter = function.parameters().get(i);
      Span span = syntax.parameters().get(i).span();
      count(parameter, span);
      Set<String> qualifiers = parameter.decorations().qualifiers();
      if (sound
          && qualifiers.contains("out")
          && !qualifiers.contains("in")
          && Facts.writesTo(parameter, body).isEmpty()) {
        context.report(SkslProblem.OUT_NEVER_ASSIGNED, span, parameter.name());
      }
    }
    visit(body);
    if (!(function.result() instanceof Special)
        && ending(body) != Ending.RETURNS
        && !context.parsed.isDamaged()) {
      Span head = syntax.name().span().to(new Span(body.span().start(), body.span().start() + 1));
      Span end = new Span(body.span().end() - 1, body.span().end());
      context.report(
          SkslProblem.MISSING_RETURN.at(head, function.name()).note(end, "It ends here."));
    }
  }

  private void count(Symbol.Variable variable, Span span) {
    boolean fitted = slots < Types.SLOT_LIMIT;
    slots += SkslTypes.slots(variable.type().loaded());
    if (fitted && slots >= Types.SLOT_LIMIT) {
      context.report(SkslProblem.TOO_MANY_VALUES, span, "With this, the function's variables are");
    }
  }

  private void visit(Stmt statement) {
    if (statement instanceof Stmt.Declare declare) {
      count(declare.variable(), declare.span());
    } else if (statement instanceof Stmt.Loop loop
        && loop.initializer() instanceof Stmt.Declare counter) {
      counters.add(counter.variable());
    }
    statement.forEachChild(this::visit, this::visit);
  }

  private void visit(Expr expression) {
    if (expression.value() != null) {
      return;
    }
    if (expression.op() instanceof Op.Call(Symbol.Function callee)) {
      context.calls.putIfAbsent(Global.Signature.of(callee), expression.span());
    } else if (expression.op() == Op.Plain.INDEX
        && context.settings.strict()
        && !isConstantIndex(expression.operand(1))) {
      context.report(
          SkslProblem.DYNAMIC_INDEX
              .at(expression.span())
              .hint(
                  "Loop over all indices and pick the element with `if (i == index)`, or add"
                      + " `#version 300`."));
    }
    expression.operands().forEach(this::visit);
  }

  /** GLSL ES 1.00, appendix A, section 5. */
  private boolean isConstantIndex(Expr index) {
    return index.phase() == Expr.Phase.CONSTANT
        || switch (index.op()) {
          case Op.Name(Symbol.Variable variable) -> counters.contains(variable);
          case Op.Call _, Op.Intrinsic _ -> false;
          case Op.Plain.SEQUENCE -> false;
          default -> index.operands().stream().allMatch(this::isConstantIndex);
        };
  }

  private static Ending ending(@Nullable Stmt statement) {
    return switch (statement) {
      case Stmt.Return _ -> Ending.RETURNS;
      case Stmt.Break _ -> Ending.BREAKS;
      case Stmt.Continue _ -> Ending.CONTINUES;
      case Stmt.Block block ->
          block.statements().stream()
              .map(BodyRules::ending)
              .filter(each -> each != Ending.GOES_ON)
              .findFirst()
              .orElse(Ending.GOES_ON);
      case Stmt.If choice -> endingOfChoice(choice.branches().getFirst(), choice.otherwise());
      case Stmt.Loop loop ->
          ending(loop.body()) == Ending.RETURNS ? Ending.RETURNS : Ending.GOES_ON;
      case Stmt.Switch choice -> endingOfSwitch(choice);
      case null, default -> Ending.GOES_ON;
    };
  }

  private static Ending endingOfChoice(Stmt.Branch branch, @Nullable Stmt otherwise) {
    Ending first = ending(branch.body());
    Ending second = branch.condition().value() != null ? first : ending(otherwise);
    if (first == Ending.BREAKS || first == Ending.CONTINUES) {
      return first;
    }
    return second == Ending.RETURNS ? first : second;
  }

  private static Ending endingOfSwitch(Stmt.Switch choice) {
    List<Stmt.Case> cases = choice.cases();
    List<Ending> endings = cases.stream().map(clause -> ending(clause.body())).toList();
    if (Switches.isReduced(choice)) {
      // Only the last clause that is kept can jump.
      return endings.getLast() == Ending.BREAKS ? Ending.GOES_ON : endings.getLast();
    }
    boolean returns =
        cases.stream().anyMatch(Stmt.Case::isDefault)
            && endings.getLast() == Ending.RETURNS
            && !endings.contains(Ending.BREAKS);
    return returns ? Ending.RETURNS : Ending.GOES_ON;
  }
}
