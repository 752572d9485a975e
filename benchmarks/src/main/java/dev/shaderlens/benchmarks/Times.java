package dev.shaderlens.benchmarks;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Measured times in milliseconds, in ascending order. */
record Times(double[] sorted) {
  /** Times {@code count} runs, after {@code warmUp} that do not count. Each run gets its number. */
  static Times of(int warmUp, int count, IntConsumer run) {
    IntStream.range(0, warmUp).forEach(run);
    double[] times = new double[count];
    for (int i = 0; i < count; i++) {
      long start = System.nanoTime();
      run.accept(warmUp + i);
      times[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times);
    return new Times(times);
  }

  double median() {
    return percentile(50);
  }

  double percentile(int percent) {
    return sorted[sorted.length * percent / 100];
  }
}
