package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.resource.Bindings;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Spreads work over all cores. The caller works too, and idle threads end by themselves. */
public final class Workers {
  /** So many claims for each thread even out the load, and yet rarely contend. */
  private static final int CLAIMS_PER_THREAD = 64;

  private static final int LARGE_JOB = 32;

  private final int threads = Runtime.getRuntime().availableProcessors();
  private final ThreadPoolExecutor pool =
      new ThreadPoolExecutor(
          threads,
          threads,
          10,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("emulator-", 0).daemon().factory());

  public Workers() {
    pool.allowCoreThreadTimeOut(true);
  }

  /**
   * Does the items from 0 up to {@code count}, and returns when all are done or one has failed.
   *
   * @param worker given a thread's machine, sets its parameters and says how to do an item with it
   */
  public void run(
      Executable executable,
      Bindings bindings,
      Control control,
      long count,
      Function<Machine, LongConsumer> worker) {
    if (count >= LARGE_JOB) {
      executable.awaitInterpreter();
    }
    Job job = new Job(executable, bindings, control, count, worker);
    for (int i = 1; i < Math.min(threads, count); i++) {
      pool.execute(job::help);
    }
    job.work();
    job.working.arriveAndAwaitAdvance();
    switch (job.failure.get()) {
      case null -> {}
      case Error error -> throw error;
      case Throwable exception -> throw (RuntimeException) exception;
    }
  }

  private final class Job {
    private final Executable executable;
    private final Bindings bindings;
    private final Control control;
    private final long count;
    private final Function<Machine, LongConsumer> worker;
    private final AtomicLong next = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /**
     * A thread joins only when it starts, so the caller never waits for one that is busy elsewhere.
     */
    private final Phaser working = new Phaser(1);

    Job(
        Executable executable,
        Bindings bindings,
        Control control,
        long count,
        Function<Machine, LongConsumer> worker) {
      this.executable = executable;
      this.bindings = bindings;
      this.control = control;
      this.count = count;
      this.worker = worker;
    }

    void help() {
      working.register();
      if (next.get() < count && !hasFailed()) {
        work();
      }
      working.arriveAndDeregister();
    }

    void work() {
      try {
        Machine machine = executable.borrow();
        machine.bind(bindings, new Watchdog(control, this::hasFailed));
        if (count >= LARGE_JOB) {
          machine.align();
        }
        LongConsumer items = worker.apply(machine);
        long gaveWayAt = System.nanoTime();
        long claim = Math.max(1, count / ((long) threads * CLAIMS_PER_THREAD));
        for (long first = next.getAndAdd(claim); first < count; first = next.getAndAdd(claim)) {
          for (long item = first; item < Math.min(count, first + claim) && !hasFailed(); item++) {
            items.accept(item);
            gaveWayAt = control.giveWay(gaveWayAt);
          }
        }
        executable.giveBack(machine);
      } catch (RuntimeException | Error problem) {
        failure.compareAndSet(null, problem);
      }
    }

    private boolean hasFailed() {
      return failure.get() != null;
    }
  }
}
