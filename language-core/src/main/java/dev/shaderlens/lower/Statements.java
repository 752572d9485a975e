package dev.shaderlens.lower;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Special;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the statements of one function. */
final class Statements {
  private final Expressions code;
  private final IrBuilder builder;

  Statements(Expressions code) {
    this.code = code;
    this.builder = code.builder();
  }

  void lower(@Nullable Stmt statement) {
    // spirv-val refuses some jumps in code that no path reaches.
    if (statement == null || !builder.isReachable()) {
      return;
    }
    if (!(statement instanceof Stmt.Block)) {
      code.at(statement.span());
    }
    code.lowering().calls().nest(1);
    switch (statement) {
      case Stmt.Block block -> block.statements().forEach(this::lower);
      case Stmt.Declare declare -> declare(declare.variable(), declare.initializer());
      case Stmt.Evaluate evaluate -> code.evaluate(evaluate.expression());
      case Stmt.If choice -> branches(choice.branches(), choice.otherwise());
      case Stmt.Switch choice -> new Switches(this, code).lower(choice);
      case Stmt.Loop loop -> loop(loop);
      case Stmt.Return(var _, Expr result) -> {
        Operand value = result == null ? null : code.value(result);
        builder.add(
            new Statement.Return(value == null || value.type() == Special.VOID ? null : value));
      }
      case Stmt.Break _ -> builder.add(Statement.Jump.BREAK);
      case Stmt.Continue _ -> builder.add(Statement.Jump.CONTINUE);
      case Stmt.Discard _ -> builder.apply(Opcode.DISCARD, Special.VOID);
    }
    code.lowering().calls().nest(-1);
  }

  private void declare(Symbol.Variable variable, @Nullable Expr initializer) {
    if (variable.value() != null) {
      return;
    }
    // A switch has already declared what its later clauses use.
    Operand early = code.locals().find(variable);
    if (early != null && initializer == null) {
      return;
    }
    Operand value =
        initializer == null
            ? Constant.zero(code.lowering().type(variable.type()))
            : code.value(initializer);
    if (early instanceof Address declared) {
      builder.store(declared, value);
    } else if (variable.kind() == Symbol.Variable.Kind.VAR) {
      code.locals().bind(variable, builder.declare(variable.name(), value));
    } else {
      code.locals().define(variable, value);
    }
  }

  private void branches(List<Stmt.Branch> branches, @Nullable Stmt otherwise) {
    Stmt.Branch first = branches.getFirst();
    List<Stmt.Branch> rest = branches.subList(1, branches.size());
    builder.choose(
        code.value(first.condition()),
        () -> lower(first.body()),
        () -> {
          if (rest.isEmpty()) {
            lower(otherwise);
          } else {
            code.at(rest.getFirst().condition().span());
            code.lowering().calls().nest(1);
            branches(rest, otherwise);
            code.lowering().calls().nest(-1);
          }
        });
  }

  private void loop(Stmt.Loop loop) {
    lower(loop.initializer());
    List<Statement> body =
        builder.block(() -> {
          if (loop.condition() != null) {
            code.at(loop.condition().span());
            builder.breakUnless(code.value(loop.condition()));
          }
          lower(loop.body());
        });
    // What is never reached may name values that were never computed.
    boolean turns = Statement.completes(body) || Statement.continues(body);
    List<Operand> breakIf = new ArrayList<>();
    List<Statement> continuing =
        !turns
            ? List.of()
            : builder.block(() -> {
              lower(loop.continuing());
              if (loop.breakIf() != null) {
                code.at(loop.breakIf().span());
                breakIf.add(code.value(loop.breakIf()));
              }
            });
    code.at(loop.span());
    builder.add(
        new Statement.Loop(body, continuing, breakIf.isEmpty() ? null : breakIf.getFirst()));
  }
}
