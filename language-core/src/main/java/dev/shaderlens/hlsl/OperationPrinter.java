package dev.shaderlens.hlsl;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.stream.Collectors;

/** Prints one operation. */
final class OperationPrinter {
  private final Body body;
  private final Statement.Apply apply;
  private final Span place;

  OperationPrinter(Body body, Statement.Apply apply, Span place) {
    this.body = body;
    this.apply = apply;
    this.place = place;
  }

  void print() {
    if (apply.operation() instanceof Opcode opcode
        && !apply.operands().isEmpty()
        && apply.operand(0) instanceof Address) {
      new MemoryPrinter(body, apply).print(opcode);
    } else if (apply.operation() == Opcode.CONSTRUCT && apply.type().scalar() == null) {
      body.line(
          body.declaration(apply.result(), "{" + Snippet.join(body.take(apply.operands())) + "}"));
    } else {
      body.define(apply, expression());
    }
  }

  private Snippet expression() {
    if (apply.operation() instanceof TextureAccess access) {
      return new TexturePrinter(body, access, apply).print(place);
    }
    if (Usage.isSplat(apply)) {
      return Snippet.splat(type(), body.take(apply.operand(0)));
    }
    List<Snippet> operands = body.take(apply.operands());
    return switch (apply.operation()) {
      case Operation.Arithmetic(Operator operator) ->
          operands.size() == 1
              ? Snippet.prefix(operator.toString(), operands.getFirst())
              : Snippet.infix(operands.getFirst(), operator, operands.getLast());
      case Operation.Extract(int index) ->
          operands.getFirst().suffixed(body.selector(apply.operand(0).type(), index));
      case Operation.Swizzle(List<Integer> components) ->
          operands
              .getFirst()
              .suffixed(
                  components.stream()
                      .map(i -> "xyzw".substring(i, i + 1))
                      .collect(Collectors.joining("", ".", "")));
      case Operation.Call(Procedure callee) ->
          Snippet.call(body.declarations.names.of(callee, callee.name()), operands);
      case Opcode.COPY -> operands.getFirst();
      case Opcode.CONSTRUCT -> Snippet.call(type(), operands);
      case Opcode.SELECT -> {
        List<String> parts =
            operands.stream().map(operand -> operand.within(Snippet.CONDITIONAL + 1)).toList();
        yield new Snippet(
            parts.get(0) + " ? " + parts.get(1) + " : " + parts.get(2), Snippet.CONDITIONAL, null);
      }
      case Opcode opcode -> Templates.fill(Templates.of(opcode, apply), type(), operands);
      case TextureAccess _ -> throw new IllegalStateException("printed above");
    };
  }

  private String type() {
    return body.declarations.type(apply.type());
  }
}
