package dev.shaderlens.live;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.InputException;
import dev.shaderlens.host.Picture;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.live.Choices;
import dev.shaderlens.preview.live.Clock;
import dev.shaderlens.preview.live.Excerpt;
import dev.shaderlens.preview.live.Inspection;
import dev.shaderlens.preview.live.LiveScene;
import dev.shaderlens.preview.live.Pace;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a preview does: follows requests, and draws what they make due. It lives on one thread. */
final class Player {
  private static final int MAX_SIDE = 4096;
  private static final long FRAME_NANOS = (long) (1e9 / Inputs.FRAMES_PER_SECOND);

  /** How long one tile may take before its shader is said never to end. */
  private static final Duration ENDLESS = Duration.ofSeconds(2);

  /** How long the first frame after an edit may take before a coarser one is drawn instead. */
  private static final long PATIENCE_MILLIS = 250;

  /** What has to be done next, in rising order: each includes those before it. */
  private enum Due {
    NOTHING,
    INSPECTION,
    REFINEMENT,
    FRAME,
    COMPILATION
  }

  private final Choices choices = new Choices();
  private final LiveScene live;
  private final Consumer<Event> client;
  private final FrameSlot slot;
  private final PixelInspector inspector;
  private final Backstage backstage;
  private final Pace pace = new Pace();
  private final Clock clock = new Clock(System.nanoTime());

  private Picture picture = new Picture(640, 360);
  private Due due = Due.NOTHING;
  private boolean failing = true;

  /**
   * Announces a frame of an animation that was drawn while the one before was still being taken.
   */
  private @Nullable Runnable held;

  private double shownTime;
  private long nextFrameAt = System.nanoTime();
  private Request.@Nullable Selection toWatch;

  /** The work in hand, which other threads may cancel. */
  private volatile Control work = new Control();

  private volatile boolean refining;

  /** Whether the work in hand is one more frame of an animation that plays smoothly. */
  private volatile boolean smooth;

  private double lastMillis;

  Player(
      Emulator emulator,
      @Nullable String entry,
      FrameSlot slot,
      Consumer<Event> client,
      Executor ownThread) {
    this.live = new LiveScene(emulator, choices);
    this.backstage = new Backstage(live, ownThread, () -> need(Due.COMPILATION));
    this.slot = slot;
    this.client = client;
    this.inspector = new PixelInspector(client);
    choices.entry = entry;
  }

  /** Any thread may call this. Other frames are left to end, or a moving slider would get none. */
  void interruptRefinement() {
    if (refining) {
      work.cancel();
    }
  }

  /** Any thread may call this. A smooth animation is left to go on, or typing would stutter it. */
  void interrupt() {
    if (!smooth) {
      work.cancel();
    }
  }

  void show(@Nullable Program version) {
    backstage.set(version);
    recompile();
  }

  void follow(Request request) {
    // Only what comes in a stream may be followed by a frame that is out of date.
    if (!(request instanceof Request.Turn || request instanceof Request.Mouse)) {
      catchUp();
    }
    switch (request) {
      case Request.Hello _ -> {
        slot.free();
        backstage.hurry();
      }
      case Request.Play(boolean playing) -> play(playing, shownTime);
      case Request.Seek(double time) -> play(false, time);
      case Request.Resize(int width, int height) -> {
        picture = new Picture(Math.clamp(width, 1, MAX_SIDE), Math.clamp(height, 1, MAX_SIDE));
        inspector.stop();
        need(Due.FRAME);
      }
      case Request.Mouse(List<Double> values) -> {
        choices.mouse = values;
        need(Due.FRAME);
      }
      case Request.Entry(String name) -> {
        choices.entry = name;
        backstage.hurry();
      }
      case Request.Mesh(String name) -> announce(() -> choices.mesh = name);
      case Request.Turn(String name, List<Double> values) -> {
        boolean compiledIn = !live.isCompiled() || live.scene().overrides().containsKey(name);
        choices.values.compute(name, (_, _) -> values);
        if (compiledIn) {
          recompile();
        } else {
          need(Due.FRAME);
          tellState();
        }
      }
      case Request.Texture(String name, String image) ->
          announce(
              () -> choices.textures.compute(name, (_, _) -> image == null ? null : decode(image)));
      case Request.FindNonFinite(boolean on) -> announce(() -> choices.findsNonFinite = on);
      case Request.Watch(Request.Selection selection) -> {
        toWatch = selection;
        if (selection == null) {
          live.stopWatching();
        }
        need(Due.FRAME);
      }
      case Request.Inspect(Request.Pixel chosen) -> inspect(chosen);
      case Request.Iterate(Inspection.Choice choice) -> inspector.choose(choice);
      case Request.Save _ -> save();
    }
  }

  /** How long until there is something to do, if there will be. */
  Optional<Duration> idleFor() {
    boolean playing = !failing && isPlaying();
    boolean now = held != null || due != Due.NOTHING || backstage.canStart();
    boolean blocked = !slot.isFree() && (held != null || !playing);
    if (blocked || !(now || playing)) {
      return Optional.empty();
    }
    return Optional.of(now ? Duration.ZERO : Duration.ofNanos(nextFrameAt - System.nanoTime()));
  }

  /** Does the next thing that is due. */
  void advance() {
    if (held != null) {
      deliver();
    } else if (backstage.canStart()) {
      backstage.start(picture, Control.givingWay(ENDLESS));
    } else {
      doWhatIsDue();
    }
  }

  private void deliver() {
    Runnable frame = held;
    if (frame != null && slot.isFree()) {
      held = null;
      frame.run();
    }
  }

  private void doWhatIsDue() {
    Due doing = due;
    work = Control.givingWay(ENDLESS);
    refining = doing == Due.REFINEMENT;
    smooth = doing == Due.NOTHING && lastMillis < Pace.PLAYING_MILLIS;
    try {
      if (doing == Due.COMPILATION) {
        compile();
      } else if (doing == Due.INSPECTION) {
        inspector.trace(live, shownTime, picture, work);
        due = Due.NOTHING;
      } else {
        draw(refining ? 1 : step(), false);
      }
    } catch (CancellationException _) {
      // What was due still is.
    } catch (CompileException failure) {
      Diagnostic error = failure.diagnostic();
      fail(
          error.message(),
          backstage
              .program()
              .flatMap(program -> Excerpt.of(program.withObstacles(), error.span()))
              .orElse(null));
    } catch (InputException failure) {
      fail(String.valueOf(failure.getMessage()), null);
    }
  }

  /** The failure of a version that has been replaced is no news. */
  void fail(String message, @Nullable Excerpt place) {
    if (backstage.isAhead()) {
      backstage.hurry();
    } else {
      failing = true;
      due = Due.NOTHING;
      inspector.withdraw();
      client.accept(new Event.Problem(message, place));
    }
  }

  /** A smooth animation does not stop for it. */
  private void recompile() {
    if (backstage.program().isPresent()
        && isPlaying()
        && !failing
        && lastMillis < Pace.PLAYING_MILLIS) {
      backstage.defer();
    } else {
      backstage.hurry();
    }
  }

  private void catchUp() {
    if (held != null) {
      held = null;
      need(Due.FRAME);
    }
    if (backstage.isAhead()) {
      backstage.hurry();
    }
  }

  private void compile() {
    backstage.show();
    failing = false;
    due = Due.FRAME;
    tellState();
    int step = step();
    Control first = work;
    if (live.isInspectable() && step < Pace.COARSEST) {
      CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
          .execute(first::cancel);
    }
    long start = System.nanoTime();
    try {
      draw(step, true);
    } catch (CancellationException cancelled) {
      if (System.nanoTime() - start >= TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
        pace.gaveUp();
      }
      throw cancelled;
    }
  }

  private int step() {
    return live.isInspectable()
        ? pace.step(isPlaying() ? Pace.PLAYING_MILLIS : Pace.RESPONSE_MILLIS)
        : 1;
  }

  private void draw(int step, boolean first) {
    startWatching();
    long start = System.nanoTime();
    double time = live.isAnimated() ? clock.time(start) : shownTime;
    LiveScene.Findings findings = live.draw(time, step, picture, work);
    double millis = (System.nanoTime() - start) / 1e6;
    // The first frame includes translating the shader, which does not shrink with the blocks.
    if (!first || step == 1) {
      pace.took(millis, step);
    }
    lastMillis = millis;
    nextFrameAt = Math.max(Math.min(nextFrameAt, start) + FRAME_NANOS, start + FRAME_NANOS / 2);
    due =
        isPlaying()
            ? Due.NOTHING
            : step > 1 ? Due.REFINEMENT : inspector.hasPixel() ? Due.INSPECTION : Due.NOTHING;
    held =
        () -> {
          shownTime = time;
          client.accept(
              new Event.Frame(
                  slot.put(picture, step),
                  picture.width(),
                  picture.height(),
                  step,
                  time,
                  millis,
                  findings));
        };
    deliver();
  }

  /** A selection is in the newest text, so it waits until that is compiled. */
  private void startWatching() {
    Request.Selection selection = toWatch;
    toWatch = null;
    if (selection != null) {
      try {
        live.watch(selection.uri(), selection.start(), selection.end());
      } catch (InputException refusal) {
        client.accept(new Event.Notice(String.valueOf(refusal.getMessage())));
      }
    }
  }

  private void inspect(Request.@Nullable Pixel chosen) {
    if (chosen == null) {
      inspector.stop();
    } else if (!live.isInspectable()) {
      throw new InputException("Only the pixels of a fragment shader can be inspected.");
    } else {
      inspector.choose(chosen, picture);
      if (isPlaying()) {
        play(false, shownTime);
      }
      need(Due.INSPECTION);
    }
  }

  private void play(boolean playing, double time) {
    announce(() -> clock.set(time, playing, System.nanoTime()));
    if (playing) {
      inspector.stop();
    }
  }

  private void save() {
    if (!live.scene().hasPasses()) {
      // What is on screen may be coarse.
      live.draw(shownTime, 1, picture, new Control(ENDLESS));
    }
    String name = live.program().file().name().replaceFirst("\\.[^.]*$", "") + ".png";
    client.accept(new Event.Saved(name, Base64.getEncoder().encodeToString(picture.toPng())));
  }

  private static Picture decode(String image) {
    try {
      return Picture.decode(Base64.getDecoder().decode(image));
    } catch (IOException | IllegalArgumentException _) {
      throw new InputException("This file is not a PNG, JPEG, GIF or BMP image.");
    }
  }

  private boolean isPlaying() {
    return clock.isPlaying() && live.isCompiled() && live.isAnimated();
  }

  private void announce(Runnable choice) {
    choice.run();
    need(Due.FRAME);
    tellState();
  }

  private void tellState() {
    if (!failing) {
      client.accept(Event.State.of(live, choices, clock.isPlaying()));
    }
  }

  /** After a failure, any change is a reason to try again from the start. */
  private void need(Due more) {
    due = failing ? Due.COMPILATION : Collections.max(List.of(due, more));
  }
}
