package dev.shaderlens.lower;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the parameters and locals of one function stand for. */
final class Locals {
  private final IrBuilder builder;
  private final Map<Symbol.Variable, Operand> bound = new HashMap<>();
  private final Set<Symbol.Variable> needMemory = new HashSet<>();

  Locals(IrBuilder builder) {
    this.builder = builder;
  }

  /** Finds the values that must live in memory: those written to, or indexed at run time. */
  void survey(Stmt body) {
    body.forEachExpression(expression -> {
      switch (expression.op()) {
        case Op.Assign _, Op.Step _ -> mark(expression.operand(0));
        case Op.Call _, Op.Intrinsic _ ->
            expression.operands().stream()
                .filter(operand -> operand.type() instanceof Type.Reference)
                .forEach(this::mark);
        case Op.Plain.INDEX -> {
          if (expression.operand(1).value() == null
              && !(expression.operand(0).type().loaded() instanceof Type.Vector)) {
            mark(expression.operand(0));
          }
        }
        default -> {}
      }
    });
  }

  private void mark(Expr access) {
    switch (access.op()) {
      case Op.Name(Symbol.Variable variable) -> needMemory.add(variable);
      case Op.Member _, Op.Swizzle _ -> mark(access.operand(0));
      case Op.Plain.INDEX, Op.Plain.LOAD -> mark(access.operand(0));
      default -> {}
    }
  }

  void bind(Symbol.Variable variable, Operand operand) {
    boolean copy = !(operand instanceof Address) && needMemory.contains(variable);
    bound.put(variable, copy ? builder.declare(variable.name(), operand) : operand);
  }

  /** Binds a name whose value is computed here, so that the value carries the name. */
  void define(Symbol.Variable variable, Operand operand) {
    boolean plain = operand instanceof Address || needMemory.contains(variable);
    bind(variable, plain ? operand : builder.named(variable.name(), operand));
  }

  @Nullable Operand find(Symbol.Variable variable) {
    return bound.get(variable);
  }
}
