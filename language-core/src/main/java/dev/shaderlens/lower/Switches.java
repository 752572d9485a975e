package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lowers a switch to one that has a default and never falls through. */
final class Switches {
  private final Statements statements;
  private final Expressions code;
  private final IrBuilder builder;

  Switches(Statements statements, Expressions code) {
    this.statements = statements;
    this.code = code;
    this.builder = code.builder();
  }

  void lower(Stmt.Switch choice) {
    Operand selector = code.value(choice.selector());
    declareShared(choice.cases());
    List<Statement.Case> cases = new ArrayList<>();
    List<Boolean> fallsThrough = new ArrayList<>();
    List<Constant> values = new ArrayList<>();
    boolean isDefault = false;
    for (int i = 0; i < choice.cases().size(); i++) {
      Stmt.Case clause = choice.cases().get(i);
      clause.values().forEach(value -> values.add((Constant) code.value(value)));
      isDefault |= clause.isDefault();
      List<Statement> body = builder.block(() -> statements.lower(clause.body()));
      boolean falls =
          clause.fallsThrough() && i + 1 < choice.cases().size() && !Statement.exits(body);
      if (!(falls && body.isEmpty())) {
        cases.add(new Statement.Case(List.copyOf(values), isDefault, body));
        fallsThrough.add(falls);
        values.clear();
        isDefault = false;
      }
    }
    if (fallsThrough.contains(true)) {
      chain(selector, cases, fallsThrough);
    } else {
      add(selector, cases);
    }
  }

  /** Picks where to start, and then runs each body from there on until one breaks. */
  private void chain(Operand selector, List<Statement.Case> cases, List<Boolean> fallsThrough) {
    Address start = builder.declare("", Constant.u32(cases.size()));
    List<Statement.Case> pickers = new ArrayList<>();
    for (Statement.Case each : cases) {
      pickers.add(
          new Statement.Case(
              each.values(),
              each.isDefault(),
              builder.block(() -> builder.store(start, Constant.u32(pickers.size())))));
    }
    add(selector, pickers);
    List<Statement> bodies = builder.block(() -> runFrom(start, cases, fallsThrough));
    add(Constant.u32(0), List.of(new Statement.Case(List.of(), true, bodies)));
  }

  private void runFrom(Address start, List<Statement.Case> cases, List<Boolean> fallsThrough) {
    for (int i = 0; i < cases.size(); i++) {
      List<Statement> body = new ArrayList<>(cases.get(i).body());
      if (!fallsThrough.get(i)) {
        body.add(Statement.Jump.BREAK);
      }
      builder.when(
          builder.binary(Operator.LESS_OR_EQUAL, builder.load(start), i),
          () -> body.forEach(builder::add));
    }
  }

  private void add(Operand selector, List<Statement.Case> cases) {
    List<Statement.Case> all = new ArrayList<>(cases);
    if (all.stream().noneMatch(Statement.Case::isDefault)) {
      all.add(new Statement.Case(List.of(), true, List.of()));
    }
    builder.add(new Statement.Switch(selector, all));
  }

  /** In SkSL all clauses are one scope, so a later one can use the variables of an earlier one. */
  private void declareShared(List<Stmt.Case> cases) {
    Set<Symbol.Variable> earlier = new HashSet<>();
    for (Stmt.Case clause : cases) {
      clause
          .body()
          .forEachExpression(expression -> {
            if (expression.op() instanceof Op.Name(Symbol.Variable used)
                && expression.value() == null
                && earlier.remove(used)) {
              declareEarly(used);
            }
          });
      collectDeclared(clause.body(), earlier);
    }
  }

  private void declareEarly(Symbol.Variable variable) {
    Constant zero = Constant.zero(code.lowering().type(variable.type()));
    code.locals().bind(variable, builder.declare(variable.name(), zero));
  }

  private static void collectDeclared(Stmt statement, Set<Symbol.Variable> declared) {
    if (statement instanceof Stmt.Declare declare) {
      declared.add(declare.variable());
    } else if (statement instanceof Stmt.Block block) {
      block.statements().forEach(inner -> collectDeclared(inner, declared));
    }
  }
}
