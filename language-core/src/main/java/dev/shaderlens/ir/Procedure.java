package dev.shaderlens.ir;

import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;

/** A function of the IR. Calls refer to it directly, so procedures form a graph without cycles. */
public final class Procedure {
  private final String name;
  private final List<Operand> parameters;
  private final Type result;
  private final List<Statement> body;
  private final SequencedSet<Procedure> callees = new LinkedHashSet<>();
  private final SequencedSet<Variable> globals = new LinkedHashSet<>();
  private boolean ordered;

  /**
   * Makes a procedure.
   *
   * @param parameters temporaries, or the addresses of whole local variables that the caller lends
   */
  public Procedure(String name, List<Operand> parameters, Type result, List<Statement> body) {
    this.name = name;
    this.parameters = List.copyOf(parameters);
    this.result = result;
    this.body = List.copyOf(body);
    this.ordered = parameters.stream().anyMatch(Address.class::isInstance);
    Statement.forEach(body, this::summarize);
  }

  private void summarize(Statement statement) {
    if (!(statement
        instanceof Statement.Apply(var _, Operation operation, List<Operand> operands))) {
      return;
    }
    if (operation instanceof Operation.Call(Procedure callee) && callees.add(callee)) {
      globals.addAll(callee.globals);
    }
    boolean local = false;
    for (Operand operand : operands) {
      if (operand instanceof Address(Variable root, var _)) {
        local = !root.isGlobal();
        if (!local) {
          globals.add(root);
        }
      }
    }
    ordered |= operation.isOrdered() && !(operation == Opcode.STORE && local);
  }

  public String name() {
    return name;
  }

  public List<Operand> parameters() {
    return parameters;
  }

  public Type result() {
    return result;
  }

  public List<Statement> body() {
    return body;
  }

  /** Where the source names it; absent if a pass made it. */
  public Optional<Span> place() {
    return !body.isEmpty() && body.getFirst() instanceof Statement.Source(Span span)
        ? Optional.of(span)
        : Optional.empty();
  }

  public Set<Procedure> callees() {
    return Collections.unmodifiableSet(callees);
  }

  /** The global variables that it uses, itself or through calls. */
  public Set<Variable> globals() {
    return Collections.unmodifiableSet(globals);
  }

  /** Whether a call does more than compute its result. */
  public boolean isOrdered() {
    return ordered;
  }
}
