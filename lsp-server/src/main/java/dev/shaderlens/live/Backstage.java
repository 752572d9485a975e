package dev.shaderlens.live;

import dev.shaderlens.emulator.run.Control;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the next version of a shader on another thread, while the last one plays on. Its methods
 * belong to the player's thread.
 */
final class Backstage {
  private final Executor player;
  private @Nullable Control running;

  Backstage(Executor player) {
    this.player = player;
  }

  boolean isBusy() {
    return running != null;
  }

  /**
   * {@code then} gets nothing if the work failed: it is for the player to try again, and say why.
   */
  <T> void start(Function<Control, T> work, Consumer<Optional<T>> then) {
    Control control = Control.givingWay(Player.ENDLESS);
    running = control;
    Thread.ofPlatform()
        .name("backstage")
        .daemon()
        .start(
            () -> {
              Optional<T> result = attempt(work, control);
              player.execute(
                  () -> {
                    if (control.equals(running)) {
                      running = null;
                      then.accept(result);
                    }
                  });
            });
  }

  void abandon() {
    if (running != null) {
      running.cancel();
      running = null;
    }
  }

  private static <T> Optional<T> attempt(Function<Control, T> work, Control control) {
    try {
      return Optional.of(work.apply(control));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError _) {
      return Optional.empty();
    }
  }
}
