package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConversions;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The rules of "Switch Statement". */
final class Switches {
  private Switches() {}

  static Stmt check(
      Context context, Statement.Switch syntax, Function<Statement.Block, Stmt.Block> block) {
    Expressions expressions = context.expressions;
    List<Expr> all = new ArrayList<>();
    all.add(
        expressions.integral(expressions.value(syntax.selector()), "The selector of a `switch`"));
    for (Statement.Clause clause : syntax.clauses()) {
      for (Expression value : clause.values()) {
        all.add(
            expressions.integral(
                expressions.value(value, Expr.Phase.CONSTANT, "A case"), "A case"));
      }
    }
    Type type =
        WgslConversions.concrete(
            context.conversions.common(all, "The selector and cases of a `switch`"));
    if (!type.isError()) {
      all.replaceAll(value -> context.conversions.convert(value, type));
    }
    Map<String, Span> seen = new HashMap<>();
    List<Stmt.Case> cases = new ArrayList<>();
    int next = 1;
    for (Statement.Clause clause : syntax.clauses()) {
      List<Expr> values = List.copyOf(all.subList(next, next + clause.values().size()));
      next += values.size();
      for (Expr value : values) {
        if (value.value() instanceof Value.Int(var _, long number)) {
          once(context, seen, "a case for " + number, value.span());
        }
      }
      clause.defaults().forEach(span -> once(context, seen, "a `default`", span));
      cases.add(
          new Stmt.Case(values, !clause.defaults().isEmpty(), block.apply(clause.body()), false));
    }
    Span head = new Span(syntax.span().start(), syntax.selector().span().end());
    context.within(WgslLimits.CLAUSES, cases.size(), head, "The number of clauses");
    if (cases.stream().noneMatch(Stmt.Case::isDefault) && !context.parsed.isDamaged()) {
      context.report(
          WgslProblem.MISSING_DEFAULT
              .at(head)
              .fix("Add an empty `default`", Span.at(syntax.span().end() - 1), "default {} "));
      // As the likely repair, so that no missing `return` is reported because of this.
      cases.add(
          new Stmt.Case(
              List.of(), true, new Stmt.Block(head, List.of(new Stmt.Return(head, null))), false));
    }
    return new Stmt.Switch(syntax.span(), all.getFirst(), cases);
  }

  private static void once(Context context, Map<String, Span> seen, String what, Span span) {
    Span first = seen.putIfAbsent(what, span);
    if (first != null) {
      context.report(WgslProblem.DUPLICATE_CASE.at(span, what).note(first, "The first is here."));
    }
  }
}
