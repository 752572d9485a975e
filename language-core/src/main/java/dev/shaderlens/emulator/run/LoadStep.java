package dev.shaderlens.emulator.run;

import static dev.shaderlens.emulator.kernel.Vectors.INTS;

import dev.shaderlens.emulator.kernel.Vectors;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Reads a word for each lane. An index out of bounds reads the last word. */
final class LoadStep extends Step {
  private final Location from;
  private final Register target;

  LoadStep(Location from, Register target) {
    this.from = from;
    this.target = target;
  }

  @Override
  void run(Machine machine, int[] live) {
    int[] registers = machine.registers();
    int[] memory = machine.memory(from.memory());
    if (target.isVarying()) {
      gather(registers, memory, live);
    } else {
      int word = from.word(registers, 0);
      int bits = memory[word >= 0 && word < memory.length ? word : memory.length - 1];
      IntVector.broadcast(INTS, bits).intoArray(registers, target.offset());
    }
  }

  private void gather(int[] registers, int[] memory, int[] live) {
    int indices = from.index().offset();
    int displacement = from.displacement();
    int results = target.offset();
    for (int i = 0; live[i] != Vectors.END; i++) {
      int lane = live[i];
      IntVector words = IntVector.fromArray(INTS, registers, indices + lane).add(displacement);
      int first =
          Math.min(registers[indices + lane] + displacement, memory.length - Vectors.LENGTH);
      IntVector distances = words.sub(first);
      if (first >= 0 && distances.compare(VectorOperators.ULT, Vectors.LENGTH).allTrue()) {
        // Neighbouring lanes often read neighbouring words, or the same one.
        distances
            .selectFrom(IntVector.fromArray(INTS, memory, first))
            .intoArray(registers, results + lane);
      } else {
        words
            .lanewise(VectorOperators.UMIN, memory.length - 1)
            .intoArray(registers, results + lane);
        IntVector.fromArray(INTS, memory, 0, registers, results + lane)
            .intoArray(registers, results + lane);
      }
    }
  }
}
