package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.resource.EmulatorException;
import java.math.BigDecimal;
import java.util.function.BooleanSupplier;

/** Looks at the clock, and for cancellation, every so many turns of a machine's loops. */
final class Watchdog {
  private static final int INTERVAL = 256;

  private final Control control;
  private final BooleanSupplier abandoned;
  private int ticks;
  private long started;

  /** Unwinds the loops of a batch that ran too long, to learn which of them went round most. */
  static final class Overtime extends RuntimeException {
    private int line;
    private long iterations;

    Overtime suspecting(int loopLine, long loopIterations) {
      if (loopIterations >= iterations) {
        line = loopLine;
        iterations = loopIterations;
      }
      return this;
    }
  }

  Watchdog(Control control, BooleanSupplier abandoned) {
    this.control = control;
    this.abandoned = abandoned;
  }

  void startBatch() {
    ticks = 0;
    control.checkCancelled();
  }

  void tick() {
    if (++ticks % INTERVAL == 0) {
      control.checkCancelled();
      if (ticks == INTERVAL) {
        started = System.nanoTime();
      } else if (abandoned.getAsBoolean()
          || System.nanoTime() - started > control.limit().toNanos()) {
        throw new Overtime();
      }
    }
  }

  EmulatorException explain(Overtime overtime) {
    String loop = overtime.line > 0 ? "the loop at line " + overtime.line : "a loop";
    String seconds =
        BigDecimal.valueOf(control.limit().toMillis(), 3).stripTrailingZeros().toPlainString();
    return new EmulatorException(
        loop + " was stopped after " + seconds + " s, as it may never end", overtime.line);
  }
}
