package dev.shaderlens.emulator.run;

import static dev.shaderlens.emulator.kernel.Vectors.INTS;

import dev.shaderlens.emulator.kernel.Vectors;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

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
      int word = to.word(registers, 0);
      if (registers[mask.offset()] < 0 && word >= 0 && word < memory.length) {
        memory[word] = registers[value.offset()];
      }
      return;
    }
    for (int i = 0; live[i] != Vectors.END; i++) {
      storeVector(registers, memory, live[i]);
    }
  }

  private void storeVector(int[] registers, int[] memory, int lane) {
    int indices = to.index().at(lane);
    int values = value.at(lane);
    int displacement = to.displacement();
    IntVector words = IntVector.fromArray(INTS, registers, indices).add(displacement);
    VectorMask<Integer> writing =
        IntVector.fromArray(INTS, registers, mask.at(lane))
            .lt(0)
            .and(words.compare(VectorOperators.ULT, memory.length));
    int first = registers[indices] + displacement;
    boolean isRow =
        first >= 0
            && first <= memory.length - Vectors.LENGTH
            && words.eq(LANE_NUMBERS.add(first)).allTrue();
    if (isRow && (exclusive || writing.allTrue())) {
      IntVector.fromArray(INTS, memory, first)
          .blend(IntVector.fromArray(INTS, registers, values), writing)
          .intoArray(memory, first);
    } else if (writing.allTrue()) {
      for (int i = 0; i < Vectors.LENGTH; i++) {
        memory[registers[indices + i] + displacement] = registers[values + i];
      }
    } else {
      for (long lanes = writing.toLong(); lanes != 0; lanes &= lanes - 1) {
        int i = Long.numberOfTrailingZeros(lanes);
        memory[registers[indices + i] + displacement] = registers[values + i];
      }
    }
  }
}
