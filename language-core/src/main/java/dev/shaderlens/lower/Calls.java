package dev.shaderlens.lower;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Offsets;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lowers functions as they are called. Neither target can pass a pointer into a buffer, so a
 * function is lowered once for each shape of address that it is given, and the indices along that
 * address become parameters. Textures and samplers are passed in the same way.
 */
final class Calls {
  private static final int MAX_DEPTH = 600;
  private static final int MAX_PROCEDURES = 50_000;

  /** What an argument contributes: its type, a global address's shape, or a local one's path. */
  private record Shape(Type type, @Nullable Variable global, List<Address.Step> steps) {
    static Shape of(Operand argument) {
      return argument instanceof Address address
          ? new Shape(
              address.root().type(),
              address.root().isGlobal() ? address.root() : null,
              address.shape().steps())
          : new Shape(argument.type(), null, List.of());
    }
  }

  private record Key(Symbol.Function function, List<Shape> shapes) {}

  private final Lowering lowering;
  private final Map<Key, Procedure> procedures = new HashMap<>();
  private int depth;

  Calls(Lowering lowering) {
    this.lowering = lowering;
  }

  Operand call(IrBuilder builder, Symbol.Function function, List<Operand> arguments) {
    Key key = new Key(function, arguments.stream().map(Shape::of).toList());
    Procedure procedure = procedures.get(key);
    if (procedure == null) {
      procedure = lower(lowering.items().function(function), arguments);
      procedures.put(key, procedure);
    }
    List<Operand> passed = new ArrayList<>();
    for (Operand argument : arguments) {
      if (argument instanceof Address address) {
        if (!address.root().isGlobal()) {
          passed.add(address.root().address());
        }
        passed.addAll(address.operands());
      } else {
        passed.add(argument);
      }
    }
    return builder.call(procedure, passed);
  }

  /** Counts the statements and expressions that lowering is inside of, through all calls. */
  void nest(int levels) {
    depth += levels;
  }

  private Procedure lower(Items.Found<Item.Function> found, List<Operand> arguments) {
    if (depth > MAX_DEPTH) {
      throw CompileProblem.COMPILE_LIMIT.raise(
          found.name(),
          "calls, and the code around them, nest more than " + MAX_DEPTH + " levels deep");
    }
    if (procedures.size() > MAX_PROCEDURES) {
      throw CompileProblem.COMPILE_LIMIT.raise(
          found.name(), "it needs more than " + MAX_PROCEDURES + " functions");
    }
    Symbol.Function symbol = found.item().symbol();
    IrBuilder builder = new IrBuilder();
    Expressions code = new Expressions(lowering, builder, found.home());
    code.locals().survey(found.item().body());
    builder.add(new Statement.Source(found.name()));
    List<Operand> parameters = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Symbol.Variable parameter = symbol.parameters().get(i);
      code.locals()
          .bind(
              parameter,
              receive(builder, parameter, found.nameOf(parameter), arguments.get(i), parameters));
    }
    new Statements(code).lower(found.item().body());

    return builder.finish(symbol.name(), parameters, lowering.type(symbol.result()));
  }

  /** Adds the IR's parameters for one of the source's, and gives what that one then stands for. */
  private static Operand receive(
      IrBuilder builder,
      Symbol.Variable parameter,
      Span place,
      Operand argument,
      List<Operand> parameters) {
    if (!(argument instanceof Address given)) {
      parameters.add(new Temporary(argument.type(), parameter.name(), place));
      return parameters.getLast();
    }
    Variable root = given.root();
    if (!root.isGlobal()) {
      root = Variable.local(parameter.name(), root.type());
      parameters.add(root.address());
    }
    Address address =
        given
            .withRoot(root)
            .map(_ -> {
              parameters.add(new Temporary(Scalar.U32));
              return parameters.getLast();
            });
    // A buffer is only as large as the smallest parameter that it has passed through.
    if (parameter.type()
        instanceof Type.Pointer(var _, Type.Buffer(Count.Fixed(int bytes)), var _)) {
      Operand size = builder.math(Opcode.MIN, Offsets.size(builder, address), Constant.u32(bytes));
      return address.view(address.type(), Constant.u32(0), size);
    }
    return address;
  }
}
