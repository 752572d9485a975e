package dev.shaderlens.emulator.lanes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** The ways to change a word of memory atomically. */
public enum Update {
  EXCHANGE,
  ADD,
  MIN_SIGNED,
  MAX_SIGNED,
  MIN_UNSIGNED,
  MAX_UNSIGNED,
  AND,
  OR,
  XOR,
  /** Exchanges only if the word equals the extra operand. */
  COMPARE_EXCHANGE,
  /** Replaces only the bits set in the extra operand, for values smaller than a word. */
  INSERT;

  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(int[].class);

  /** Changes a word that other threads may be changing too, and gives what it was. */
  public int applyAtomically(int[] memory, int word, int value, int extra) {
    if (this == ADD) {
      return (int) WORDS.getAndAdd(memory, word, value);
    }
    int old = memory[word];
    while (!WORDS.compareAndSet(memory, word, old, apply(old, value, extra))) {
      old = (int) WORDS.getVolatile(memory, word);
    }
    return old;
  }

  public int apply(int old, int value, int extra) {
    return switch (this) {
      case EXCHANGE -> value;
      case ADD -> old + value;
      case MIN_SIGNED -> Math.min(old, value);
      case MAX_SIGNED -> Math.max(old, value);
      case MIN_UNSIGNED -> Integer.compareUnsigned(old, value) < 0 ? old : value;
      case MAX_UNSIGNED -> Integer.compareUnsigned(old, value) > 0 ? old : value;
      case AND -> old & value;
      case OR -> old | value;
      case XOR -> old ^ value;
      case COMPARE_EXCHANGE -> old == extra ? value : old;
      case INSERT -> (old & ~extra) | (value & extra);
    };
  }
}
