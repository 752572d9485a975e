package dev.shaderlens.emulator.run;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Stops a draw or dispatch: on request, or because it seems never to end. */
public final class Control {
  private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(5);
  private static final long TURN_NANOS = 50_000;

  private final Duration limit;
  private final boolean givesWay;
  private volatile boolean cancelled;

  public Control() {
    this(DEFAULT_LIMIT);
  }

  /**
   * The limit is on one tile or workgroup, so that a large picture may take as long as it needs.
   */
  public Control(Duration limit) {
    this(limit, false);
  }

  private Control(Duration limit, boolean givesWay) {
    this.limit = limit;
    this.givesWay = givesWay;
  }

  /** For work beside an editor, whose threads would otherwise wait milliseconds for a core. */
  public static Control givingWay(Duration limit) {
    return new Control(limit, true);
  }

  /** Lets waiting threads run if it is time to, and says when that was last done. */
  @SuppressWarnings("ThreadPriorityCheck") // It shortens waits; nothing else depends on it.
  long giveWay(long lastNanos) {
    if (!givesWay || System.nanoTime() - lastNanos < TURN_NANOS) {
      return lastNanos;
    }
    Thread.yield();
    return System.nanoTime();
  }

  /** Makes the work end with a {@link CancellationException}. Any thread may call this. */
  public void cancel() {
    cancelled = true;
  }

  Duration limit() {
    return limit;
  }

  void checkCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }
}
