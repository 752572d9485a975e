package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Repairs;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Hints on names that nothing uses. */
final class Unused {
  private Unused() {}

  static void locals(Context context, Symbol.Function function, Stmt.Block body) {
    List<Definition> unused = context.recorder.unusedLocals();
    if (unused.isEmpty()) {
      return;
    }
    Set<Span> removable = new HashSet<>();
    findRemovable(body, removable);
    for (Definition definition : unused) {
      Finding hint = CommonProblem.UNUSED.at(definition.name(), definition.symbol().name());
      if (removable.contains(definition.whole())) {
        context.report(Repairs.removing(hint, definition, context.parsed.text()));
      } else if (function.stage() == null || definition.name().start() > body.span().start()) {
        // An entry point's parameters are there for the pipeline's sake.
        context.report(hint);
      }
    }
  }

  /** The declarations whose values have no effect. */
  private static void findRemovable(Stmt statement, Set<Span> found) {
    if (statement instanceof Stmt.Declare declare
        && (declare.initializer() == null || isPure(declare.initializer()))) {
      found.add(declare.span());
    }
    statement.forEachChild(child -> findRemovable(child, found), _ -> {});
  }

  private static boolean isPure(Expr expression) {
    boolean acts =
        expression.op() instanceof Op.Call
            || (expression.op() instanceof Op.Intrinsic(Resolved resolved)
                && (!resolved.overload().has("must_use") || resolved.overload().has("barrier")));
    return !acts && expression.operands().stream().allMatch(Unused::isPure);
  }

  /** The hint on a top-level name, which only a module with an entry point can call unused. */
  static Optional<Finding> global(Declaration declaration, Symbol symbol) {
    if (symbol.name().startsWith("_")
        || (symbol instanceof Symbol.Function function && function.stage() != null)) {
      return Optional.empty();
    }
    return declaration
        .global(symbol.name())
        .map(d ->
            Repairs.removing(
                CommonProblem.UNUSED.at(d.name(), symbol.name()), d, declaration.text()));
  }
}
