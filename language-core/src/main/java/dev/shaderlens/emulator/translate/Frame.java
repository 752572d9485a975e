package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.Routine;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.spirv.Glsl;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One inlined call: what its ids stand for, and how its instructions are carried out. */
final class Frame {
  private final Invocation invocation;
  private final Access access;
  private final Map<Integer, Operand> operands = new HashMap<>();
  private final List<Variable> locals = new ArrayList<>();
  private int line;
  private int column;

  Frame(Invocation invocation) {
    this.invocation = invocation;
    this.access = new Access(invocation);
  }

  int line() {
    return line;
  }

  List<Variable> locals() {
    return locals;
  }

  Operand operand(int id) {
    Operand local = operands.get(id);
    return local != null ? local : invocation.globals().get(id);
  }

  Scalars scalars(int id) {
    return ((Operand.Data) operand(id)).scalars();
  }

  void define(int id, Operand operand) {
    operands.put(id, operand);
  }

  void replace(int id, UnaryOperator<Value> replacement) {
    operands.computeIfPresent(id, (_, operand) -> operand.map(replacement));
  }

  /** The variables without memory that some pointers lead to. */
  List<Variable> variables(Set<Integer> pointers) {
    return pointers.stream()
        .map(id -> ((Operand.Pointer) operand(id)).storage())
        .filter(Variable.class::isInstance)
        .map(Variable.class::cast)
        .toList();
  }

  void execute(Instruction instruction) {
    Expression it =
        new Expression(
            instruction.op(),
            instruction.type(),
            instruction.operandsFrom(0),
            invocation.types(),
            this::operand);
    switch (instruction.op()) {
      case NOP, NO_LINE -> {}
      // The lanes of a workgroup move in step, so they are always at a barrier together.
      case CONTROL_BARRIER, MEMORY_BARRIER -> {}
      case LINE -> {
        line = instruction.operand(1);
        column = instruction.operand(2);
        invocation.probe().line(invocation, line, column);
      }
      case VARIABLE -> declare(instruction);
      case STORE -> store(it.pointer(0), it.scalars(1));
      case COPY_MEMORY -> store(it.pointer(0), access.load(it.pointer(1)));
      case ATOMIC_STORE -> new Atomics(invocation, it).evaluate();
      case IMAGE_WRITE -> new Images(invocation, it).write();
      case DEMOTE_TO_HELPER_INVOCATION -> invocation.discard();
      default -> {
        operands.put(instruction.result(), evaluate(it));
        if (invocation.isObserved() && instruction.op() != Op.LOAD) {
          observe(invocation.module().name(instruction.result()), instruction.result());
        }
      }
    }
  }

  /** Shows the probe what an id stands for. */
  void observe(String name, int id) {
    if (invocation.isObserved()
        && operand(id) instanceof Operand.Data(Scalars value)
        && value.size() > 0) {
      invocation
          .probe()
          .value(invocation, new Probe.Site(line, column, name, invocation.types().of(id)), value);
    }
  }

  private Operand evaluate(Expression it) {
    return switch (it.op()) {
      case COPY_OBJECT, COPY_LOGICAL, IMAGE -> it.operand(0);
      case SAMPLED_IMAGE ->
          new Operand.Handle(it.handle(0).image(), it.handle(1).sampler(), it.handle(0).type());
      case LOAD ->
          it.pointer(0).storage() instanceof Storage.Binding(Bindings.Slot slot)
              ? new Operand.Handle(slot, slot, it.type())
              : new Operand.Data(access.load(it.pointer(0)));
      case ACCESS_CHAIN, IN_BOUNDS_ACCESS_CHAIN -> {
        Operand.Pointer pointer = it.pointer(0);
        for (int i = 1; i < it.count(); i++) {
          pointer = pointer.part(it.scalar(i));
        }
        yield pointer;
      }
      case IMAGE_TEXEL_POINTER -> new Operand.Texel(new Images(invocation, it).texelAddress());
      default -> new Operand.Data(compute(it));
    };
  }

  private Scalars compute(Expression it) {
    String family = it.op().name();
    if (family.startsWith("ATOMIC")) {
      return Scalars.of(new Atomics(invocation, it).evaluate());
    } else if (family.startsWith("IMAGE")) {
      return new Images(invocation, it).evaluate();
    } else if (family.startsWith("GROUP")) {
      return it.rounded(new Subgroups(invocation.builder(), it).evaluate());
    }
    return switch (it.op()) {
      case FUNCTION_CALL -> call(it);
      case ARRAY_LENGTH -> Scalars.of(Access.arrayLength(it.pointer(0), it.literal(1)));
      case UNDEF -> invocation.globals().zero(it.type());
      case EXT_INST -> extended(it);
      default -> CoreInstructions.evaluate(it);
    };
  }

  private Scalars extended(Expression it) {
    Glsl function = SpirvModule.known(Glsl.of(it.literal(1)), "extended instruction");
    Scalars result = ExtendedInstructions.evaluate(function, it.withoutFirst(2));
    if (function != Glsl.MODF && function != Glsl.FREXP) {
      return result;
    }
    int half = result.size() / 2;
    store(it.pointer(3), result.slice(half, half));
    return result.slice(0, half);
  }

  private Scalars call(Expression it) {
    Routine callee = invocation.module().routine(it.literal(0));
    Frame frame = new Frame(invocation);
    for (int i = 0; i < callee.parameters().size(); i++) {
      frame.define(callee.parameters().get(i), it.operand(i + 1));
    }
    if (invocation.isObserved()) {
      callee.entry().body().stream()
          .filter(each -> each.op() == Op.LINE)
          .limit(1)
          .forEach(frame::execute);
      callee.parameters().forEach(id -> frame.observe(invocation.module().name(id), id));
    }
    return new Walker(invocation, frame, callee, it.type().scalars()).call();
  }

  private void declare(Instruction declaration) {
    Operand.Pointer pointer = invocation.globals().allocatePrivate(declaration);
    operands.put(declaration.result(), pointer);
    if (pointer.storage() instanceof Variable variable) {
      locals.add(variable);
    } else if (declaration.count() > 1) {
      access.store(pointer, scalars(declaration.operand(1)));
    }
  }

  private void store(Operand.Pointer pointer, Scalars value) {
    access.store(pointer, value);
    if (!invocation.isObserved()) {
      return;
    }
    // A small variable is shown whole, since that is what its name stands for.
    Globals.Declared variable = invocation.globals().declared(pointer.storage());
    boolean whole =
        pointer.storage() instanceof Variable && variable.type().scalars() <= Probe.MAX_SCALARS;
    String name =
        whole || variable.name().isEmpty() || variable.type().equals(pointer.type())
            ? variable.name()
            : variable.name() + "[…]";
    invocation
        .probe()
        .value(
            invocation,
            new Probe.Site(line, column, name, whole ? variable.type() : pointer.type()),
            whole ? access.load(Operand.Pointer.to(pointer.storage(), variable.type())) : value);
  }
}
