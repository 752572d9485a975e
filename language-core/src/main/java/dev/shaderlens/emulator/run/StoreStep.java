package dev.shaderlens.emulator.run;

import static dev.shaderlens.emulator.kernel.Vectors.INTS;

import dev.shaderlens.emulator.kernel.Vectors;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** Writes a word for each lane of a mask. A write out of bounds is dropped. */
final class StoreStep extends Step {
  private static final IntVector LANE_NUMBERS = IntVector.zero(INTS).addIndex(1);

  private final Location to;
  private final Register value;
  private final Register mask;

  /** Whether no other thread can see the memory, so that words may be rewritten unchanged. */
  private final boolean exclusive;

  StoreStep(Location to, Register value, Register mask, boolean exclusive) {
    this.to = to;
    this.value = value;
    this.mask = mask;
    this.exclusive = exclusive;
  }

  @Override
  void run(Machine machine, int[] live) {
    int[] registers = machine.registers();
    int[] memory = machine.memory(to.memory());
    if (!to.index().isVarying() && !value.isVarying() && !mask.isVarying()) {
      scatter(registers, memory, 0, 1);
      return;
    }
    for (int i = 0; live[i] != Vectors.END; i++) {
      if (!storeRow(registers, memory, live[i])) {
        scatter(registers, memory, live[i], Vectors.LENGTH);
      }
    }
  }

  /** Writes a whole vector at once, if its lanes go to consecutive words. */
  private boolean storeRow(int[] registers, int[] memory, int lane) {
    int first = to.word(registers, lane);
    IntVector consecutive = LANE_NUMBERS.add(first - to.displacement());
    if (first < 0
        || first > memory.length - Vectors.LENGTH
        || !IntVector.fromArray(INTS, registers, to.index().at(lane)).eq(consecutive).allTrue()) {
      return false;
    }
    VectorMask<Integer> writing = IntVector.fromArray(INTS, registers, mask.at(lane)).lt(0);
    if (!exclusive && !writing.allTrue()) {
      return false;
    }
    IntVector.fromArray(INTS, memory, first)
        .blend(IntVector.fromArray(INTS, registers, value.at(lane)), writing)
        .intoArray(memory, first);
    return true;
  }

  private void scatter(int[] registers, int[] memory, int firstLane, int count) {
    int masks = mask.at(firstLane);
    int indices = to.index().at(firstLane);
    int values = value.at(firstLane);
    int displacement = to.displacement();
    for (int i = 0; i < count; i++) {
      int word = registers[indices + i] + displacement;
      if (registers[masks + i] < 0 && word >= 0 && word < memory.length) {
        memory[word] = registers[values + i];
      }
    }
  }
}
