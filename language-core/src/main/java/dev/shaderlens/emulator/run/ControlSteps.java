package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Vectors;
import jdk.incubator.vector.IntVector;
import org.jspecify.annotations.Nullable;

/** The steps that decide which vectors run others. */
final class ControlSteps {
  private ControlSteps() {}

  /** Runs a body for the vectors in which some lane passes a test. */
  static final class Guard extends Step {
    private final Register test;
    private final Step[] body;
    private final int depth;

    Guard(Register test, Step[] body, int depth) {
      this.test = test;
      this.body = body;
      this.depth = depth;
    }

    @Override
    void run(Machine machine, int[] live) {
      int[] passing = narrow(machine, test, live, depth);
      if (passing != null) {
        runAll(body, machine, passing);
      }
    }
  }

  /** Repeats a body, dropping each vector as its last lane leaves. */
  static final class Repeat extends Step {
    private final Register test;
    private final Step[] body;
    private final int depth;
    private final int line;

    Repeat(Register test, Step[] body, int depth, int line) {
      this.test = test;
      this.body = body;
      this.depth = depth;
      this.line = line;
    }

    @Override
    void run(Machine machine, int[] live) {
      long iterations = 0;
      try {
        for (int[] looping = live;
            looping != null;
            looping = narrow(machine, test, looping, depth)) {
          iterations++;
          runAll(body, machine, looping);
          machine.watchdog().tick();
        }
      } catch (Watchdog.Overtime overtime) {
        throw overtime.suspecting(line, iterations);
      }
    }
  }

  /** The live vectors in which some lane passes a test, or null if there is none. */
  private static int @Nullable [] narrow(Machine machine, Register test, int[] live, int depth) {
    int[] registers = machine.registers();
    if (!test.isVarying()) {
      return registers[test.offset()] < 0 ? live : null;
    }
    int[] passing = machine.liveList(depth);
    int count = 0;
    for (int i = 0; live[i] != Vectors.END; i++) {
      int lane = live[i];
      passing[count] = lane;
      long lanes =
          IntVector.fromArray(Vectors.INTS, registers, test.offset() + lane).lt(0).toLong();
      // Counts one if any bit is set, without a branch that could not be predicted.
      count += (int) (-lanes >>> (Long.SIZE - 1));
    }
    passing[count] = Vectors.END;
    return count == 0 ? null : passing;
  }
}
