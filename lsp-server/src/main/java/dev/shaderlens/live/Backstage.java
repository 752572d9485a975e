package dev.shaderlens.live;

import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.InputException;
import dev.shaderlens.host.Picture;
import dev.shaderlens.preview.live.LiveScene;
import dev.shaderlens.workspace.Program;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The newest version of a program, until it is shown. It can be compiled on another thread, while
 * the last one plays on. The methods belong to the player's thread.
 */
final class Backstage {
  private final LiveScene live;
  private final Executor player;
  private final Runnable whenDue;

  private @Nullable Program program;
  private boolean wanted;
  private @Nullable Control running;
  private LiveScene.@Nullable Version ready;

  /** {@code whenDue} runs when it is time to call {@link #show}. */
  Backstage(LiveScene live, Executor player, Runnable whenDue) {
    this.live = live;
    this.player = player;
    this.whenDue = whenDue;
  }

  void set(@Nullable Program version) {
    program = version;
  }

  Optional<Program> program() {
    return Optional.ofNullable(program);
  }

  /** Asks for the program to be compiled aside, once {@link #start} is called. */
  void defer() {
    wanted = true;
  }

  /** Gives up any work aside, so that {@link #show} compiles the newest version itself. */
  void hurry() {
    if (running != null) {
      running.cancel();
    }
    running = null;
    wanted = false;
    ready = null;
    whenDue.run();
  }

  /** Whether there is a newer version than what shows or is ready to. */
  boolean isAhead() {
    return wanted || running != null;
  }

  boolean canStart() {
    return wanted && running == null && ready == null;
  }

  void start(Picture like, Control control) {
    Function<Control, LiveScene.Version> work = live.preparation(required(), like);
    wanted = false;
    running = control;
    Thread.ofPlatform()
        .name("backstage")
        .daemon()
        .start(() -> {
          LiveScene.Version version = attempt(work, control);
          player.execute(() -> finish(control, version));
        });
  }

  void show() {
    LiveScene.Version version = ready;
    ready = null;
    if (version == null) {
      live.compile(required());
    } else {
      live.show(version);
    }
  }

  /** A failure is met again when the player compiles the program, and is explained then. */
  private static LiveScene.@Nullable Version attempt(
      Function<Control, LiveScene.Version> work, Control control) {
    try {
      return work.apply(control);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError _) {
      return null;
    }
  }

  private void finish(Control control, LiveScene.@Nullable Version version) {
    if (control.equals(running) && version == null) {
      hurry();
    } else if (control.equals(running)) {
      running = null;
      ready = version;
      whenDue.run();
    }
  }

  private Program required() {
    return program().orElseThrow(() -> new InputException("There is no shader here to show."));
  }
}
