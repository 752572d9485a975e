package dev.shaderlens.emulator.lanes;

/** The word of a memory at {@code index + displacement}. */
public record Address(Memory memory, Value index, int displacement) {
  public Address plus(int words) {
    return new Address(memory, index, displacement + words);
  }

  public Value load() {
    return index.builder().load(this);
  }

  public void store(Value value, Value mask) {
    index.builder().add(new Statement.Store(this, value, mask));
  }

  public Value update(Update update, Value value, Value extra, Value mask) {
    return index.builder().atomic(new Source.Atomic(update, this, value, extra, mask));
  }

  /** Reads an element of 8 or 16 bits, where the index and displacement count such elements. */
  public Value loadNarrow(int bits) {
    return containingWord(bits).load().shiftRight(shiftInWord(bits)).and((1 << bits) - 1);
  }

  /** Writes an element of 8 or 16 bits, while other threads may be writing its neighbours. */
  public void storeNarrow(int bits, Value value, Value mask) {
    Value shift = shiftInWord(bits);
    Value field = index.builder().integer((1 << bits) - 1).shiftLeft(shift);
    containingWord(bits).update(Update.INSERT, value.shiftLeft(shift), field, mask);
  }

  private Address containingWord(int bits) {
    return new Address(
        memory,
        index.add(displacement).shiftRight(Integer.numberOfTrailingZeros(Integer.SIZE / bits)),
        0);
  }

  private Value shiftInWord(int bits) {
    return index.add(displacement).multiply(bits).and(Integer.SIZE - 1);
  }
}
