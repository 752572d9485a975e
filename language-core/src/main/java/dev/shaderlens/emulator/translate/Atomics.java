package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Update;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.spirv.InvalidSpirvException;

/** The atomic instructions. Each takes a pointer, a scope and memory semantics first. */
record Atomics(Invocation invocation, Expression it) {
  Value evaluate() {
    Builder builder = invocation.builder();
    return switch (it.op()) {
      case ATOMIC_LOAD -> address().load();
      case ATOMIC_STORE -> {
        address().store(it.scalar(3), invocation.writing());
        yield it.scalar(3);
      }
      case ATOMIC_COMPARE_EXCHANGE ->
          address()
              .update(Update.COMPARE_EXCHANGE, it.scalar(4), it.scalar(5), invocation.writing());
      case ATOMIC_I_INCREMENT -> update(Update.ADD, builder.integer(1));
      case ATOMIC_I_DECREMENT -> update(Update.ADD, builder.integer(-1));
      case ATOMIC_I_SUB -> update(Update.ADD, it.scalar(3).subtractFrom(0));
      case ATOMIC_I_ADD -> update(Update.ADD, it.scalar(3));
      case ATOMIC_S_MIN -> update(Update.MIN_SIGNED, it.scalar(3));
      case ATOMIC_S_MAX -> update(Update.MAX_SIGNED, it.scalar(3));
      case ATOMIC_U_MIN -> update(Update.MIN_UNSIGNED, it.scalar(3));
      case ATOMIC_U_MAX -> update(Update.MAX_UNSIGNED, it.scalar(3));
      case ATOMIC_AND -> update(Update.AND, it.scalar(3));
      case ATOMIC_OR -> update(Update.OR, it.scalar(3));
      case ATOMIC_XOR -> update(Update.XOR, it.scalar(3));
      default -> update(Update.EXCHANGE, it.scalar(3));
    };
  }

  private Value update(Update update, Value value) {
    return address().update(update, value, value, invocation.writing());
  }

  private Address address() {
    if (it.operand(0) instanceof Operand.Texel(Address address)) {
      return address;
    }
    return switch (it.pointer(0).storage()) {
      case Storage.InScratch scratch -> scratch.address(it.pointer(0), 0);
      case Storage.InBuffer buffer -> buffer.address(it.pointer(0), SpirvType.Scalar.UNSIGNED, 0);
      case Variable _, Storage.Binding _ ->
          throw new InvalidSpirvException("an atomic must be in a buffer or in workgroup memory");
    };
  }
}
