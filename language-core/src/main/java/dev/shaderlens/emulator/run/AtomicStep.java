package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Vectors;
import dev.shaderlens.emulator.lanes.Update;

/** Changes a word for each lane of a mask in turn. Out of bounds, it yields zero. */
final class AtomicStep extends Step {

  /** The registers of an atomic operation. */
  record Operands(Register value, Register extra, Register mask, Register target) {}

  private final Update update;
  private final Location at;
  private final Operands operands;
  private final boolean exclusive;

  AtomicStep(Update update, Location at, Operands operands, boolean exclusive) {
    this.update = update;
    this.at = at;
    this.operands = operands;
    this.exclusive = exclusive;
  }

  @Override
  void run(Machine machine, int[] live) {
    int[] registers = machine.registers();
    int[] memory = machine.memory(at.memory());
    for (int i = 0; live[i] != Vectors.END; i++) {
      for (int lane = live[i]; lane < live[i] + Vectors.LENGTH; lane++) {
        int word = at.word(registers, lane);
        boolean applies =
            registers[operands.mask().at(lane)] < 0 && word >= 0 && word < memory.length;
        registers[operands.target().at(lane)] =
            applies
                ? change(
                    memory,
                    word,
                    registers[operands.value().at(lane)],
                    registers[operands.extra().at(lane)])
                : 0;
      }
    }
  }

  private int change(int[] memory, int word, int value, int extra) {
    if (!exclusive) {
      return update.applyAtomically(memory, word, value, extra);
    }
    int old = memory[word];
    memory[word] = update.apply(old, value, extra);
    return old;
  }
}
