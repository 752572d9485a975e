package dev.shaderlens.testing;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/** Checks what lowering and the passes promise the writers: scopes, exits and operand types. */
public final class IrValidator {
  private record Exits(boolean mayBreak, boolean mayContinue, boolean mayReturn) {}

  private final Procedure procedure;
  private final List<String> faults;
  private final SequencedSet<Object> inScope = new LinkedHashSet<>();

  private IrValidator(Procedure procedure, List<String> faults) {
    this.procedure = procedure;
    this.faults = faults;
  }

  /** What is wrong with a module. Any of it is a fault of the compiler, never of the shader. */
  public static List<String> faults(IrModule module) {
    List<String> faults = new ArrayList<>();
    module.procedures().forEach(procedure -> new IrValidator(procedure, faults).check());
    return faults;
  }

  private void check() {
    procedure
        .parameters()
        .forEach(each -> define(each instanceof Address address ? address.root() : each));
    require(
        procedure.result() == Special.VOID || Statement.exits(procedure.body()),
        "the end returns no value");
    statements(procedure.body(), new Exits(false, false, true));
  }

  private void statements(List<Statement> block, Exits exits) {
    for (int i = 0; i < block.size(); i++) {
      require(
          !(block.get(i) instanceof Statement.Exit) || i == block.size() - 1,
          "an exit is not last");
      statement(block.get(i), exits);
    }
  }

  private void scoped(Runnable checks) {
    int outer = inScope.size();
    checks.run();
    while (inScope.size() > outer) {
      inScope.removeLast();
    }
  }

  private void statement(Statement statement, Exits exits) {
    if (!(statement instanceof Statement.Loop)) {
      statement.operands().forEach(this::use);
    }
    switch (statement) {
      case Statement.Source _ -> {}
      case Statement.Declare(Variable variable, Operand value) -> {
        value(value, variable.type());
        define(variable);
      }
      case Statement.Apply apply -> {
        operation(apply);
        define(apply.result());
      }
      case Statement.If choice -> {
        value(choice.condition(), Scalar.BOOL);
        choice.blocks().forEach(block -> scoped(() -> statements(block, exits)));
      }
      case Statement.Switch choice -> {
        require(
            choice.cases().stream().filter(Statement.Case::isDefault).count() == 1,
            "a switch needs one default");
        choice
            .cases()
            .forEach(
                each -> each.values().forEach(label -> value(label, choice.selector().type())));
        choice
            .blocks()
            .forEach(block ->
                scoped(
                    () -> statements(block, new Exits(true, exits.mayContinue, exits.mayReturn))));
      }
      case Statement.Loop loop ->
          scoped(() -> {
            statements(loop.body(), new Exits(true, true, exits.mayReturn));
            statements(loop.continuing(), new Exits(false, false, false));
            loop.operands().forEach(this::use);
            loop.operands().forEach(condition -> value(condition, Scalar.BOOL));
          });
      case Statement.Return(Operand value) ->
          require(
              exits.mayReturn
                  && procedure.result().equals(value == null ? Special.VOID : value.type()),
              "a return does not fit");
      case Statement.Jump jump ->
          require(
              jump == Statement.Jump.BREAK ? exits.mayBreak : exits.mayContinue,
              "a jump has nowhere to go");
    }
  }

  private void operation(Statement.Apply apply) {
    List<Operand> operands = apply.operands();
    switch (apply.operation()) {
      case Opcode.LOAD -> address(apply.operand(0), apply.type());
      case Opcode.STORE -> {
        address(apply.operand(0), apply.operand(1).type());
        require(
            apply.operand(0) instanceof Address target && target.root().access().canWrite(),
            "read-only memory is written");
      }
      case Opcode.COPY -> value(apply.operand(0), apply.type());
      case Opcode.SELECT -> {
        boolean single = apply.operand(0).type() instanceof Scalar;
        value(apply.operand(0), single ? Scalar.BOOL : apply.type().withScalar(Scalar.BOOL));
        operands.subList(1, 3).forEach(each -> value(each, apply.type()));
      }
      case Opcode.CONSTRUCT -> {
        boolean vector = apply.type() instanceof Type.Vector;
        int parts =
            operands.stream().mapToInt(each -> vector ? IrBuilder.width(each.type()) : 1).sum();
        require(
            parts == apply.type().partCount(), apply.type() + " is made of " + parts + " parts");
        for (int i = 0; i < operands.size() && parts == apply.type().partCount(); i++) {
          value(
              apply.operand(i),
              vector
                  ? apply.operand(i).type().withScalar(IrBuilder.scalar(apply.result()))
                  : apply.type().part(i));
        }
      }
      case Operation.Arithmetic(Operator operator) -> {
        Type type = apply.operand(0).type();
        value(operands.getLast(), operator.isShift() ? type.withScalar(Scalar.U32) : type);
        value(apply.result(), operator.isComparison() ? type.withScalar(Scalar.BOOL) : type);
      }
      case Operation.Extract(int index) ->
          value(apply.result(), apply.operand(0).type().part(index));
      case Operation.Call(Procedure callee) ->
          require(
              signature(operands).equals(signature(callee.parameters())),
              "the arguments do not fit " + callee.name());
      case TextureAccess access ->
          require(access.roles().size() == operands.size(), "a texture operand has no role");
      case Opcode _, Operation.Swizzle _ -> {}
    }
  }

  private static List<?> signature(List<Operand> operands) {
    return operands.stream().map(each -> List.of(each instanceof Address, each.type())).toList();
  }

  private void use(Operand operand) {
    switch (operand) {
      case Constant _ -> {}
      case Temporary temporary ->
          require(inScope.contains(temporary), "a value is used outside its scope");
      case Address address -> {
        require(
            address.root().isGlobal() || inScope.contains(address.root()),
            "a variable is used outside its scope");
        address.operands().forEach(this::use);
        address.operands().forEach(index -> value(index, Scalar.U32));
      }
    }
  }

  private void define(Object thing) {
    require(inScope.add(thing), "something is defined twice");
  }

  private void value(Operand operand, Type type) {
    if (operand instanceof Address || !operand.type().equals(type)) {
      fault("expected a value of " + type + ", but found " + operand.type());
    }
  }

  private void address(Operand operand, Type type) {
    if (!(operand instanceof Address) || !operand.type().equals(type)) {
      fault("expected the address of " + type + ", but found " + operand.type());
    }
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      fault(otherwise);
    }
  }

  private void fault(String message) {
    faults.add(procedure.name() + ": " + message);
  }
}
