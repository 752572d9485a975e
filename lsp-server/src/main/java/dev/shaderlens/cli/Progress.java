package dev.shaderlens.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;

/** A count of finished files on the terminal, once a run has taken long enough to need one. */
final class Progress {
  private static final long PATIENCE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long PERIOD_NANOS = Duration.ofMillis(100).toNanos();

  private final PrintWriter err;
  private final int total;
  private final boolean onTerminal =
      Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
  private long due = System.nanoTime() + PATIENCE_NANOS;
  private boolean shown;

  Progress(PrintWriter err, int total) {
    this.err = err;
    this.total = total;
  }

  void show(int done) {
    if (onTerminal && System.nanoTime() - due >= 0) {
      err.print("\r" + done + " of " + total + " files");
      err.flush();
      due = System.nanoTime() + PERIOD_NANOS;
      shown = true;
    }
  }

  /** Makes room for other output. */
  void clear() {
    if (shown) {
      err.print("\r\033[K");
      err.flush();
      shown = false;
    }
  }
}
