package dev.shaderlens.emulator.kernel;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Calls new kernels on scratch registers until the JIT has compiled them. The JIT counts calls, not
 * work, so nearly all of the calls have no live vector and cost next to nothing. A kernel is known
 * to be compiled when it has become fast: one that still boxes its vectors cannot be.
 */
final class Warmer {
  /** Enough to keep the JIT busy, and few enough that the hottest kernels arrive first. */
  private static final int AT_ONCE = 8;

  private static final int EMPTY_CALLS = 6000;
  private static final int VECTORS = 16;
  private static final int FAST_NANOS_PER_OPERATION = 2;
  private static final int CLOCK_NANOS = 150;
  private static final Duration PAUSE = Duration.ofMillis(2);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final int[] registers = new int[VECTORS * Vectors.LENGTH];
  private final int[] someVectors = Vectors.covering(registers.length);
  private final int[] twoVectors = Vectors.covering(2 * Vectors.LENGTH);
  private final int[] noVectors = Vectors.covering(0);

  /** In order of arrival. A thread is running exactly while this is not empty. */
  private final Map<Fusion, Function<Shape, Kernel>> unfinished = new LinkedHashMap<>();

  private record Trial(Kernel kernel, int[] operands, long fastNanos, long started) {}

  synchronized void add(Fusion fusion, Function<Shape, Kernel> generator) {
    boolean idle = unfinished.isEmpty();
    unfinished.putIfAbsent(fusion, generator);
    if (idle) {
      Thread.ofPlatform().name("kernel-warmer").daemon().start(this::work);
    }
  }

  synchronized void await(Predicate<Fusion> wanted, Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    try {
      while (unfinished.keySet().stream().anyMatch(wanted) && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void work() {
    Map<Fusion, Trial> trials = new HashMap<>();
    List<Fusion> finished = new ArrayList<>();
    for (var batch = nextBatch(finished); !batch.isEmpty(); batch = nextBatch(finished)) {
      finished.clear();
      batch.forEach((fusion, generator) -> {
        Trial trial = trials.computeIfAbsent(fusion, _ -> begin(fusion.shape(), generator));
        if (isFastAfterExercise(trial)) {
          fusion.publish(trial.kernel());
          finished.add(fusion);
        } else if (System.nanoTime() - trial.started() > PATIENCE.toNanos()) {
          finished.add(fusion);
        }
      });
      finished.forEach(trials::remove);
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  private synchronized Map<Fusion, Function<Shape, Kernel>> nextBatch(List<Fusion> finished) {
    finished.forEach(unfinished::remove);
    notifyAll();
    Map<Fusion, Function<Shape, Kernel>> batch = new LinkedHashMap<>();
    unfinished.entrySet().stream()
        .limit(AT_ONCE)
        .forEach(entry -> batch.put(entry.getKey(), entry.getValue()));
    return batch;
  }

  private static Trial begin(Shape shape, Function<Shape, Kernel> generator) {
    long fastNanos = CLOCK_NANOS + (long) FAST_NANOS_PER_OPERATION * VECTORS * shape.weight();
    return new Trial(
        generator.apply(shape), new int[shape.operandCount()], fastNanos, System.nanoTime());
  }

  private boolean isFastAfterExercise(Trial trial) {
    for (int i = 0; i < EMPTY_CALLS; i++) {
      trial.kernel().run(registers, trial.operands(), noVectors);
    }
    // A short trial comes first: boxing is slow, and hot boxing code would distract the JIT.
    return isFast(trial, twoVectors) && isFast(trial, someVectors);
  }

  /** The first of the two attempts may only bring new code into the processor's caches. */
  private boolean isFast(Trial trial, int[] live) {
    Arrays.fill(registers, 0);
    trial.kernel().run(registers, trial.operands(), live);
    long start = System.nanoTime();
    trial.kernel().run(registers, trial.operands(), live);
    return System.nanoTime() - start < trial.fastNanos();
  }
}
