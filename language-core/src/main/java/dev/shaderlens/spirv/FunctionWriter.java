package dev.shaderlens.spirv;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a procedure as a function with structured control flow. */
final class FunctionWriter {
  private static final int NO_HINTS = 0;

  /** The labels that {@code break} and {@code continue} go to. */
  private record Exits(int onBreak, int onContinue) {}

  private final Emitter emitter;
  private final Assembly assembly;
  private final TypeWriter types;
  private final Section code;
  private final Section variables = new Section();
  private final OperationWriter operations;
  private @Nullable Span source;

  FunctionWriter(Emitter emitter, Map<Procedure, Integer> functions) {
    this.emitter = emitter;
    this.assembly = emitter.assembly;
    this.types = emitter.types;
    this.code = emitter.code;
    this.operations = new OperationWriter(emitter, functions);
  }

  /** Gives the function's id. */
  int write(Procedure procedure) {
    Section out = assembly.functions;
    int id = assembly.id();
    int result = types.of(procedure.result());
    List<Integer> parameterTypes =
        procedure.parameters().stream()
            .map(each ->
                each instanceof Address
                    ? types.pointer(AddressSpace.FUNCTION, each.type())
                    : types.of(each.type()))
            .toList();
    assembly.name(id, procedure.name());
    procedure.place().ifPresent(heading -> assembly.line(out, heading));
    out.add(
        Op.FUNCTION, result, id, NO_HINTS, assembly.type(Op.TYPE_FUNCTION, result, parameterTypes));
    for (int i = 0; i < parameterTypes.size(); i++) {
      int parameter = assembly.id();
      if (procedure.parameters().get(i) instanceof Temporary value) {
        assembly.line(out, value.place());
      }
      out.add(Op.FUNCTION_PARAMETER, parameterTypes.get(i), parameter);
      emitter.define(procedure.parameters().get(i), parameter);
    }
    out.add(Op.LABEL, assembly.id());
    procedure.body().forEach(statement -> statement(statement, new Exits(0, 0)));
    if (!Statement.exits(procedure.body())) {
      code.add(Op.RETURN);
    }
    out.addAll(variables);
    out.addAll(code);
    out.add(Op.FUNCTION_END);
    return id;
  }

  private void statement(Statement statement, Exits exits) {
    switch (statement) {
      case Statement.Source(Span span) -> {
        source = span;
        assembly.line(code, span);
      }
      case Statement.Declare(Variable variable, Operand value) -> {
        int id = assembly.id();
        variables.add(
            Op.VARIABLE,
            types.pointer(AddressSpace.FUNCTION, variable.type()),
            id,
            StorageClass.FUNCTION);
        emitter.define(variable.address(), id);
        code.add(Op.STORE, id, emitter.id(value));
      }
      case Statement.Apply apply -> emitter.define(apply.result(), operations.write(apply));
      case Statement.If choice -> choice(choice, exits);
      case Statement.Switch choice -> choice(choice, exits);
      case Statement.Loop loop -> loop(loop);
      case Statement.Return(Operand value) when value != null ->
          code.add(Op.RETURN_VALUE, emitter.id(value));
      case Statement.Return _ -> code.add(Op.RETURN);
      case Statement.Jump jump ->
          code.add(Op.BRANCH, jump == Statement.Jump.BREAK ? exits.onBreak : exits.onContinue);
    }
  }

  private void choice(Statement.If choice, Exits exits) {
    int condition = emitter.id(choice.condition());
    int merge = assembly.id();
    int otherwise = choice.otherwise().isEmpty() ? merge : assembly.id();
    int then = choice.then().isEmpty() && otherwise != merge ? merge : assembly.id();
    code.add(Op.SELECTION_MERGE, merge, NO_HINTS);
    code.add(Op.BRANCH_CONDITIONAL, condition, then, otherwise);
    if (then != merge) {
      block(then, choice.then(), exits, merge);
    }
    if (otherwise != merge) {
      block(otherwise, choice.otherwise(), exits, merge);
    }
    label(merge);
  }

  private void choice(Statement.Switch choice, Exits exits) {
    int selector = emitter.id(choice.selector());
    int merge = assembly.id();
    int fallback = merge;
    List<Integer> labels = new ArrayList<>();
    List<Integer> targets = new ArrayList<>();
    for (Statement.Case each : choice.cases()) {
      int label = assembly.id();
      labels.add(label);
      fallback = each.isDefault() ? label : fallback;
      each.values().forEach(value -> Collections.addAll(targets, value.bits(), label));
    }
    code.add(Op.SELECTION_MERGE, merge, NO_HINTS);
    code.add(Op.SWITCH, selector, fallback, targets);
    for (int i = 0; i < labels.size(); i++) {
      block(labels.get(i), choice.cases().get(i).body(), new Exits(merge, exits.onContinue), merge);
    }
    label(merge);
  }

  private void loop(Statement.Loop loop) {
    int header = assembly.id();
    int body = assembly.id();
    Exits exits = new Exits(assembly.id(), assembly.id());
    code.add(Op.BRANCH, header);
    label(header);
    code.add(Op.LOOP_MERGE, exits.onBreak, exits.onContinue, NO_HINTS);
    code.add(Op.BRANCH, body);
    block(body, loop.body(), exits, exits.onContinue);
    statements(exits.onContinue, loop.continuing(), exits);
    if (loop.breakIf() == null) {
      code.add(Op.BRANCH, header);
    } else {
      code.add(Op.BRANCH_CONDITIONAL, emitter.id(loop.breakIf()), exits.onBreak, header);
    }
    label(exits.onBreak);
  }

  private void block(int label, List<Statement> block, Exits exits, int next) {
    statements(label, block, exits);
    if (!Statement.exits(block)) {
      code.add(Op.BRANCH, next);
    }
  }

  private void statements(int label, List<Statement> block, Exits exits) {
    Span outer = source;
    if (!block.isEmpty() && block.getFirst() instanceof Statement.Source) {
      source = null;
    }
    label(label);
    block.forEach(statement -> statement(statement, exits));
    source = outer;
  }

  /** Starts a block. A line holds only until the end of its block, so it is said again. */
  private void label(int label) {
    code.add(Op.LABEL, label);
    assembly.line(code, source);
  }
}
