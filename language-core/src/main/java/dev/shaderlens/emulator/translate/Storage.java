package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.resource.Bindings;

/** Where a variable lives. */
sealed interface Storage permits Variable, Storage.InScratch, Storage.InBuffer, Storage.Binding {
  /**
   * A thread's own memory, in which scalar {@code n} is the word at {@code base + n * spacing}.
   * Each lane has its own base for a private variable, and each workgroup for a shared one.
   */
  record InScratch(Memory memory, Value base, int spacing) implements Storage {
    Address address(Operand.Pointer pointer, int scalar) {
      return new Address(
          memory,
          pointer.distance(base, stride -> stride * spacing),
          (pointer.offset() + scalar) * spacing);
    }
  }

  /** A bound buffer. */
  record InBuffer(Memory.Bound memory, Value zero) implements Storage {
    /** The address of a scalar, counted in scalars of its own size. */
    Address address(Operand.Pointer pointer, SpirvType.Scalar type, int byteOffset) {
      return new Address(
          memory,
          pointer.distance(zero, stride -> stride / type.bytes()),
          (pointer.offset() + byteOffset) / type.bytes());
    }
  }

  /** A bound image or sampler. */
  record Binding(Bindings.Slot slot) implements Storage {}
}
