package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Vectors;
import dev.shaderlens.emulator.lanes.Program;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.resource.EmulatorException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives out registers as a program is walked in order, and takes them back as values die. */
final class Allocator {

  private final int lanes;
  private final Lifetimes lifetimes;
  private final Map<Value, Register> registers = new HashMap<>();
  private final Map<Integer, List<Register>> freedAt = new HashMap<>();
  private final Deque<Register> freeVarying = new ArrayDeque<>();
  private final Deque<Register> freeUniform = new ArrayDeque<>();
  private int size;
  private int position;

  Allocator(Program program) {
    this.lanes = program.lanes();
    this.lifetimes = new Lifetimes(program);
  }

  /** The number of words that the registers given out so far take. */
  int size() {
    return size;
  }

  Register of(Value value) {
    return Objects.requireNonNull(registers.get(value));
  }

  int lastUse(Value value) {
    return lifetimes.lastUse(value);
  }

  /** Moves to the next statement, whose result may reuse the registers that it last reads. */
  int advance() {
    position++;
    for (Register register : freedAt.getOrDefault(position, List.of())) {
      (register.isVarying() ? freeVarying : freeUniform).push(register);
    }
    return position;
  }

  /** A register that nothing else will ever use, for what is set before the program runs. */
  Register reserve(Value value) {
    Register register = fresh(value);
    registers.put(value, register);
    return register;
  }

  Register define(Value value) {
    Deque<Register> free = value.isVarying() ? freeVarying : freeUniform;
    Register register = free.isEmpty() ? fresh(value) : free.pop();
    registers.put(value, register);
    freedAt
        .computeIfAbsent(Math.max(lastUse(value), position + 1), _ -> new ArrayList<>())
        .add(register);
    return register;
  }

  private Register fresh(Value value) {
    Register register = new Register(size, value.isVarying() ? -1 : 0);
    // A varying register has room to be skewed.
    size += Vectors.LENGTH + (value.isVarying() ? lanes : 0);
    if (size > Machine.MAX_WORDS) {
      throw new EmulatorException(
          "the shader is too large to run: it keeps too many values at once");
    }
    return register;
  }
}
