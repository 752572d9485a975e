package dev.shaderlens.emulator.run;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Stops a draw or dispatch: on request, or because it seems never to end. */
public final class Control {
  private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(5);

  private final Duration limit;
  private volatile boolean cancelled;

  public Control() {
    this(DEFAULT_LIMIT);
  }

  /**
   * The limit is on one tile or workgroup, so that a large picture may take as long as it needs.
   */
  public Control(Duration limit) {
    this.limit = limit;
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
