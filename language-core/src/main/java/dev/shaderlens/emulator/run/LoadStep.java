package dev.shaderlens.emulator.run;

import static dev.shaderlens.emulator.kernel.Vectors.INTS;

import dev.shaderlens.emulator.kernel.Vectors;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Reads a word for each lane. An index out of bounds reads the last word. */
final class LoadStep extends Step {
  /** Processors with 128-bit vectors have no instruction for it, and the stand-in is very slow. */
  private static final boolean GATHERS = INTS.vectorBitSize() > 128;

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
      int done =
          memory.length < Vectors.LENGTH
              ? 0
              : readTwoRows(registers, memory, live, readOneRow(registers, memory, live));
      if (GATHERS) {
        gather(registers, memory, live, done);
      } else {
        readEachLane(registers, memory, live, done);
      }
    } else {
      machine.set(target, read(memory, from.word(registers, 0)));
    }
  }

  // Each way of reading takes over at the first live vector that the cheaper one could not read.

  /** Lanes often read the same word, or consecutive ones: a load and a shuffle do for those. */
  private int readOneRow(int[] registers, int[] memory, int[] live) {
    int indices = from.index().offset();
    int displacement = from.displacement();
    int results = target.offset();
    int done = 0;
    for (; live[done] != Vectors.END; done++) {
      int at = indices + live[done];
      int start = rowStart(registers[at] + displacement, memory);
      IntVector distance = IntVector.fromArray(INTS, registers, at).sub(start - displacement);
      if (distance.compare(VectorOperators.UGE, Vectors.LENGTH).anyTrue()) {
        break;
      }
      distance
          .selectFrom(IntVector.fromArray(INTS, memory, start))
          .intoArray(registers, results + live[done]);
    }
    return done;
  }

  /** One row starts at the word of the first lane, and the other ends at that of the last. */
  private int readTwoRows(int[] registers, int[] memory, int[] live, int first) {
    int indices = from.index().offset();
    int displacement = from.displacement();
    int results = target.offset();
    int done = first;
    for (; live[done] != Vectors.END; done++) {
      int at = indices + live[done];
      int start = registers[at] + displacement;
      int otherStart = registers[at + Vectors.LENGTH - 1] + displacement - (Vectors.LENGTH - 1);
      if (Integer.compareUnsigned(start, memory.length - Vectors.LENGTH) > 0
          || Integer.compareUnsigned(otherStart, memory.length - Vectors.LENGTH) > 0) {
        break;
      }
      IntVector words = IntVector.fromArray(INTS, registers, at);
      IntVector distance = words.sub(registers[at]);
      IntVector otherDistance =
          words.add(Vectors.LENGTH - 1).sub(registers[at + Vectors.LENGTH - 1]);
      if (distance
          .lanewise(VectorOperators.UMIN, otherDistance)
          .compare(VectorOperators.UGE, Vectors.LENGTH)
          .anyTrue()) {
        break;
      }
      otherDistance
          .selectFrom(IntVector.fromArray(INTS, memory, otherStart))
          .blend(
              distance.selectFrom(IntVector.fromArray(INTS, memory, start)),
              distance.compare(VectorOperators.ULT, Vectors.LENGTH))
          .intoArray(registers, results + live[done]);
    }
    return done;
  }

  private static int rowStart(int wanted, int[] memory) {
    return Math.max(0, Math.min(wanted, memory.length - Vectors.LENGTH));
  }

  private void gather(int[] registers, int[] memory, int[] live, int first) {
    int indices = from.index().offset();
    int displacement = from.displacement();
    int results = target.offset();
    for (int i = first; live[i] != Vectors.END; i++) {
      int at = results + live[i];
      IntVector.fromArray(INTS, registers, indices + live[i])
          .add(displacement)
          .lanewise(VectorOperators.UMIN, memory.length - 1)
          .intoArray(registers, at);
      IntVector.fromArray(INTS, memory, 0, registers, at).intoArray(registers, at);
    }
  }

  private void readEachLane(int[] registers, int[] memory, int[] live, int first) {
    for (int i = first; live[i] != Vectors.END; i++) {
      for (int lane = live[i]; lane < live[i] + Vectors.LENGTH; lane++) {
        registers[target.at(lane)] = read(memory, from.word(registers, lane));
      }
    }
  }

  private static int read(int[] memory, int word) {
    return memory[word >= 0 && word < memory.length ? word : memory.length - 1];
  }
}
