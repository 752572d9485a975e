package dev.shaderlens.emulator.run;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A place at which to divide a run of operations between two kernels.
 *
 * @param index of the first operation after it
 * @param crossing how many values it forces through memory
 */
record Cut(int index, int crossing) {
  private static final int FEW_VALUES = 4;

  /** The best in the middle third of a run of at least three operations. */
  static Cut narrowest(List<Operation> run) {
    int first = run.getFirst().position();
    int last = run.getLast().position();
    int[] alive = new int[last - first + 2];
    for (Operation operation : run) {
      if (operation.lastUse() <= last && operation.lastUse() > operation.position()) {
        alive[operation.position() + 1 - first]++;
        alive[operation.lastUse() + 1 - first]--;
      }
    }
    for (int i = 1; i < alive.length; i++) {
      alive[i] += alive[i - 1];
    }
    return IntStream.rangeClosed(run.size() / 3, run.size() * 2 / 3)
        .mapToObj(index -> new Cut(index, alive[run.get(index).position() - first]))
        .min(
            Comparator.comparingInt(Cut::crossing)
                .thenComparingInt(cut -> Math.abs(cut.index - run.size() / 2)))
        .orElseThrow();
  }

  boolean isCheap() {
    return crossing <= FEW_VALUES;
  }
}
