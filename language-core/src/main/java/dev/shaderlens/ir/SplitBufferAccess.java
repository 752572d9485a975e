package dev.shaderlens.ir;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Leaves only scalars and vectors to be loaded from and stored to buffers. Matrices, structures and
 * arrays go through generated procedures, so that padding is never touched and a laid-out type
 * never becomes a value. Variables that are to be seen as bytes get addresses of a single view.
 */
public final class SplitBufferAccess implements Rewriter.Rule {
  private record Key(Operation operation, Address shape) {}

  private final Predicate<Variable> asBytes;
  private final Map<Key, Procedure> helpers = new HashMap<>();

  private SplitBufferAccess(Predicate<Variable> asBytes) {
    this.asBytes = asBytes;
  }

  public static IrModule run(IrModule module, Predicate<Variable> asBytes) {
    return Rewriter.rewrite(module, new SplitBufferAccess(asBytes));
  }

  @Override
  public Operand rewrite(IrBuilder builder, Statement.Apply apply) {
    if (!(apply.operation() instanceof Opcode opcode)
        || apply.operands().isEmpty()
        || !(apply.operand(0) instanceof Address address)
        || opcode == Opcode.BUFFER_LENGTH
        || !(address.root().space().isHostShared() || asBytes.test(address.root()))) {
      return builder.keep(apply);
    }
    if (opcode == Opcode.ARRAY_LENGTH) {
      return asBytes.test(address.root())
          ? Offsets.arrayLength(builder, address)
          : builder.keep(apply);
    }
    return access(
        builder,
        opcode,
        apply.type(),
        address,
        apply.operands().subList(1, apply.operands().size()));
  }

  private Operand access(
      IrBuilder builder, Opcode opcode, Type result, Address given, List<Operand> values) {
    Address address = asBytes.test(given.root()) ? Offsets.flatten(builder, given) : given;
    if (address.type() instanceof Scalar || address.type() instanceof Type.Vector) {
      return builder.apply(
          opcode, result, Stream.concat(Stream.of(address), values.stream()).toList());
    }
    Key key = new Key(opcode, address.shape());
    Procedure helper = helpers.get(key);
    if (helper == null) {
      helper = helper(opcode, result, key.shape);
      helpers.put(key, helper);
    }
    List<Operand> position =
        asBytes.test(address.root()) ? address.operands().subList(0, 1) : address.operands();
    return builder.call(helper, Stream.concat(position.stream(), values.stream()).toList());
  }

  private Procedure helper(Opcode opcode, Type result, Address shape) {
    List<Operand> parameters = new ArrayList<>();
    Address address;
    if (asBytes.test(shape.root())) {
      address =
          shape.view(shape.type(), parameter(parameters, Scalar.U32, "offset"), Constant.u32(0));
    } else {
      address = shape.map(_ -> parameter(parameters, Scalar.U32, ""));
    }
    IrBuilder builder = new IrBuilder();
    if (opcode == Opcode.LOAD) {
      builder.add(new Statement.Return(loadParts(builder, address)));
    } else {
      storeParts(builder, address, parameter(parameters, address.type(), "value"));
    }
    String verb = opcode == Opcode.LOAD ? "load_" : "store_";
    String type = address.type().toString().replaceAll("[<>, ]+", "_").replaceAll("_$", "");
    return builder.finish(verb + address.root().name() + "_" + type, parameters, result);
  }

  private Operand loadParts(IrBuilder builder, Address whole) {
    Type type = whole.type();
    if (!(type instanceof Type.Array)) {
      return builder.construct(type, i -> load(builder, whole.part(i)));
    }
    Address copy = builder.declare("result", Constant.zero(type));
    builder.count(
        "i",
        Constant.u32(0),
        type.partCount(),
        1,
        i -> builder.store(copy.element(i), load(builder, whole.element(i))));
    return builder.load(copy);
  }

  private void storeParts(IrBuilder builder, Address whole, Operand value) {
    int count = whole.type().partCount();
    if (whole.type() instanceof Type.Array) {
      Address copy = builder.declare("elements", value);
      builder.count(
          "i",
          Constant.u32(0),
          count,
          1,
          i -> store(builder, whole.element(i), builder.load(copy.element(i))));
    } else {
      IntStream.range(0, count).forEach(i -> store(builder, whole.part(i), builder.part(value, i)));
    }
  }

  private Operand load(IrBuilder builder, Address address) {
    return access(builder, Opcode.LOAD, address.type(), address, List.of());
  }

  private void store(IrBuilder builder, Address address, Operand value) {
    access(builder, Opcode.STORE, Special.VOID, address, List.of(value));
  }

  private static Operand parameter(List<Operand> parameters, Type type, String name) {
    parameters.add(new Temporary(type, name));
    return parameters.getLast();
  }
}
