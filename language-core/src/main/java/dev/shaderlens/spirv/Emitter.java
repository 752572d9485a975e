package dev.shaderlens.spirv;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The code of one function as it is written, and the ids of its values and variables. */
final class Emitter {
  final Assembly assembly;
  final TypeWriter types;
  final Section code = new Section();

  private final GlobalWriter globals;
  private final boolean authored;
  private final Map<Temporary, Integer> values = new HashMap<>();
  private final Map<Variable, Integer> locals = new HashMap<>();

  /** Only a function that is {@code authored} names its values, which a debugger then shows. */
  Emitter(Assembly assembly, TypeWriter types, GlobalWriter globals, boolean authored) {
    this.authored = authored;
    this.assembly = assembly;
    this.types = types;
    this.globals = globals;
  }

  /** Says which id holds a temporary, or points at a local variable. */
  void define(Operand operand, int id) {
    if (operand instanceof Address address) {
      locals.put(address.root(), id);
      assembly.name(id, authored ? address.root().name() : "");
    } else if (operand instanceof Temporary temporary) {
      values.put(temporary, id);
      assembly.name(id, authored ? temporary.name() : "");
    }
  }

  /** The id of a value or of a pointer. */
  int id(Operand operand) {
    return switch (operand) {
      case Constant constant -> types.constant(constant);
      case Temporary temporary -> Objects.requireNonNull(values.get(temporary));
      case Address address -> pointer(address);
    };
  }

  List<Integer> ids(List<Operand> operands) {
    return operands.stream().map(this::id).toList();
  }

  int root(Variable variable) {
    return variable.isGlobal()
        ? globals.id(variable)
        : Objects.requireNonNull(locals.get(variable));
  }

  /** Writes an instruction, and gives the id of its result, or 0 if it has none. */
  int emit(Op op, Type type, Object... operands) {
    if (op.shape() == Op.Shape.STATEMENT) {
      code.add(op, operands);
      return 0;
    }
    return emit(op, types.of(type), operands);
  }

  private int emit(Op op, int type, Object... operands) {
    int id = assembly.id();
    code.add(op, type, id, List.of(operands));
    return id;
  }

  private int pointer(Address address) {
    Variable root = address.root();
    List<Integer> indices = new ArrayList<>();
    if (GlobalWriter.isWrapped(root)) {
      indices.add(types.u32(0));
    }
    for (Address.Step step : address.steps()) {
      indices.add(
          switch (step) {
            case Address.Member member -> types.u32(member.index());
            case Address.Element element -> id(element.index());
            case Address.View _ ->
                throw new IllegalArgumentException("a view should have become words");
          });
    }
    return indices.isEmpty()
        ? root(root)
        : emit(Op.ACCESS_CHAIN, types.pointer(root.space(), address.type()), root(root), indices);
  }
}
