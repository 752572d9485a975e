package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.List;

/** Where a {@link Value} comes from. Equal sources in reach of each other share one value. */
public sealed interface Source {
  default List<Value> inputs() {
    return List.of();
  }

  /** A literal. */
  record Constant(int bits) implements Source {}

  /** Set from outside the program. */
  record Input() implements Source {}

  /** Set by {@link Statement.Assign}. */
  record Carried() implements Source {}

  /** Computed from other values. */
  record Apply(Primitive primitive, List<Value> inputs) implements Source {}

  /** Read from memory, in every lane: an index out of bounds is clamped, so none can do harm. */
  record Load(Address address) implements Source {
    @Override
    public List<Value> inputs() {
      return List.of(address.index());
    }
  }

  /** The word that was there before each lane of the mask, in turn, changed it. */
  record Atomic(Update update, Address address, Value value, Value extra, Value mask)
      implements Source {
    @Override
    public List<Value> inputs() {
      return List.of(address.index(), value, extra, mask);
    }
  }
}
