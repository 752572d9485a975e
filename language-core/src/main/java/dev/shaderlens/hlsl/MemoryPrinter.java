package dev.shaderlens.hlsl;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Prints one access to memory: to a variable, or to a byte address buffer at an offset. */
final class MemoryPrinter {
  private final Body body;
  private final Statement.Apply apply;
  private final Address address;
  private final boolean inBuffer;

  MemoryPrinter(Body body, Statement.Apply apply) {
    this.body = body;
    this.apply = apply;
    this.address = apply.address();
    this.inBuffer = address.root().space() == AddressSpace.STORAGE;
  }

  void print(Opcode opcode) {
    switch (opcode) {
      case LOAD -> body.define(apply, inBuffer ? loadFromBuffer() : body.take(address));
      case STORE ->
          body.effect(
              inBuffer
                  ? storeInBuffer()
                  : body.take(address).text() + " = " + body.take(apply.operand(1)).text() + ";");
      case BUFFER_LENGTH -> {
        String size = body.scratch(Scalar.U32);
        body.line(buffer() + ".GetDimensions(" + size + ");");
        body.define(
            apply,
            Snippet.infix(
                Snippet.primary(size),
                Operator.MULTIPLY,
                Snippet.primary(body.declarations.bufferUnit())));
      }
      default -> atomic(opcode);
    }
  }

  private Snippet loadFromBuffer() {
    Scalar scalar = IrBuilder.scalar(address);
    String load = buffer() + ".Load" + widthSuffix() + "(" + offset().text() + ")";
    return Snippet.primary(
        scalar == Scalar.F32
            ? "asfloat(" + load + ")"
            : scalar == Scalar.I32 ? "asint(" + load + ")" : load);
  }

  private String storeInBuffer() {
    Scalar scalar = IrBuilder.scalar(address);
    String value = body.take(apply.operand(1)).text();
    String bits = scalar == Scalar.F32 || scalar == Scalar.I32 ? "asuint(" + value + ")" : value;
    return buffer() + ".Store" + widthSuffix() + "(" + offset().text() + ", " + bits + ");";
  }

  private String widthSuffix() {
    if (IrBuilder.scalar(address) == Scalar.F16) {
      return "<" + body.declarations.type(address.type()) + ">";
    }
    return address.type() instanceof Type.Vector vector ? String.valueOf(vector.size()) : "";
  }

  private void atomic(Opcode opcode) {
    String function =
        "Interlocked"
            + switch (opcode) {
              case ATOMIC_ADD, ATOMIC_SUB -> "Add";
              case ATOMIC_AND -> "And";
              case ATOMIC_OR, ATOMIC_LOAD -> "Or";
              case ATOMIC_XOR -> "Xor";
              case ATOMIC_MIN -> "Min";
              case ATOMIC_MAX -> "Max";
              case ATOMIC_COMPARE_EXCHANGE -> "CompareExchange";
              default -> "Exchange";
            };
    // A buffer holds unsigned words. Only the order of signed ones differs.
    boolean asWords =
        inBuffer
            && address.type() == Scalar.I32
            && opcode != Opcode.ATOMIC_MIN
            && opcode != Opcode.ATOMIC_MAX;
    List<Operand> values =
        opcode == Opcode.ATOMIC_LOAD
            ? List.of(Constant.zero(address.type()))
            : apply.operands().subList(1, apply.operands().size());
    List<Snippet> arguments = new ArrayList<>(List.of(inBuffer ? offset() : body.take(address)));
    for (Snippet value : body.take(values)) {
      Snippet signed = opcode == Opcode.ATOMIC_SUB ? Snippet.prefix("-", value) : value;
      arguments.add(asWords ? Snippet.call("asuint", List.of(signed)) : signed);
    }
    Snippet old = Snippet.primary(body.scratch(asWords ? Scalar.U32 : address.type()));
    arguments.add(old);
    body.effect(
        Snippet.call(inBuffer ? buffer() + "." + function : function, arguments).text() + ";");
    body.defineIfUsed(apply.result(), asWords ? Snippet.call("asint", List.of(old)) : old);
  }

  private String buffer() {
    return body.name(address.root());
  }

  private Snippet offset() {
    return body.take(address.operands().getFirst());
  }
}
