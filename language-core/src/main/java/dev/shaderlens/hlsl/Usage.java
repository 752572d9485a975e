package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the values of a procedure that can be written where they are used, without a variable. */
final class Usage {
  private final Map<Temporary, Integer> homes = new HashMap<>();
  private final Set<Temporary> used = new HashSet<>();
  private final Set<Temporary> needVariable = new HashSet<>();
  private final Map<Variable, Integer> accesses = new HashMap<>();
  private int blocks;

  Usage(Procedure procedure) {
    block(procedure.body());
  }

  boolean isUsed(Temporary value) {
    return used.contains(value);
  }

  /** Whether a value is used exactly once, in the block that computes it. */
  boolean canInline(Temporary value) {
    return isUsed(value) && !needVariable.contains(value);
  }

  boolean isOnlyUsedIn(Statement statement, Variable variable) {
    List<Operand> operands = new ArrayList<>();
    Statement.forEach(List.of(statement), inner -> operands.addAll(inner.operands()));
    return operands.stream()
            .filter(operand -> operand instanceof Address address && address.root() == variable)
            .count()
        == accesses.getOrDefault(variable, 0);
  }

  /** Whether a construction repeats one scalar. */
  static boolean isSplat(Statement.Apply apply) {
    return apply.operation() == Opcode.CONSTRUCT
        && apply.type() instanceof Type.Vector
        && apply.operand(0).type() instanceof Scalar
        && apply.operands().stream().allMatch(apply.operand(0)::equals);
  }

  /** Whether a loop's continuing block needs something that its body defines. */
  static boolean continuingNeedsBody(Statement.Loop loop) {
    Set<Object> defined = new HashSet<>();
    for (Statement statement : loop.body()) {
      if (statement instanceof Statement.Apply apply) {
        defined.add(apply.result());
      } else if (statement instanceof Statement.Declare declare) {
        defined.add(declare.variable());
      }
    }
    List<Operand> needed = new ArrayList<>();
    Statement.forEach(loop.continuing(), statement -> needed.addAll(statement.operands()));
    return needed.stream()
        .anyMatch(operand ->
            operand instanceof Address address
                ? defined.contains(address.root())
                    || address.operands().stream().anyMatch(defined::contains)
                : operand instanceof Temporary && defined.contains(operand));
  }

  private int block(List<Statement> block) {
    int here = ++blocks;
    for (Statement statement : block) {
      int last = here;
      for (List<Statement> inner : statement.blocks()) {
        last = block(inner);
      }
      if (statement instanceof Statement.Apply apply) {
        homes.put(apply.result(), here);
        operation(apply, here);
      } else {
        for (Operand operand : statement.operands()) {
          use(operand, statement instanceof Statement.Loop ? last : here);
        }
      }
    }
    return here;
  }

  private void operation(Statement.Apply apply, int block) {
    // glslang computes the value of a buffer store again for each word, between the writes.
    if (apply.operation() == Opcode.STORE
        && apply.address().root().space() == AddressSpace.STORAGE
        && apply.operand(1) instanceof Temporary stored
        && stored.type() instanceof Type.Vector) {
      needVariable.add(stored);
    }
    for (int i = 0; i < (isSplat(apply) ? 1 : apply.operands().size()); i++) {
      use(apply.operand(i), block);
      if (apply.operand(i) instanceof Temporary value
          && apply.operation() instanceof Opcode opcode
          && Templates.repeats(Templates.of(opcode, apply), i)) {
        needVariable.add(value);
      }
    }
  }

  private void use(Operand operand, int block) {
    if (operand instanceof Address address) {
      accesses.merge(address.root(), 1, Integer::sum);
      address.operands().forEach(index -> use(index, block));
    } else if (operand instanceof Temporary value
        && (!used.add(value) || homes.getOrDefault(value, 0) != block)) {
      needVariable.add(value);
    }
  }
}
