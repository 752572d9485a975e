package dev.shaderlens.live;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpExchange;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.host.InputException;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One client's live picture of one shader. It draws on a thread of its own, and no method waits for
 * that.
 */
public final class Preview implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("shaderlens");
  private static final long STACK_BYTES = 16 << 20;

  private final BlockingQueue<Runnable> mailbox = new LinkedBlockingQueue<>();
  private final FrameSlot slot;
  private final Consumer<Event> client;
  private final Player player;
  private final Runnable whenClosed;
  private volatile boolean open = true;

  Preview(
      Emulator emulator,
      @Nullable String entry,
      String pixelsUrl,
      Consumer<JsonObject> events,
      Runnable whenClosed) {
    this.client = event -> events.accept(Messages.write(event));
    this.slot = new FrameSlot(pixelsUrl);
    this.player = new Player(emulator, entry, slot, client, mailbox::add);
    this.whenClosed = whenClosed;
    Thread.ofPlatform().name("preview").daemon().stackSize(STACK_BYTES).start(this::run);
  }

  /** Takes a request. One that cannot be followed is answered with a notice. */
  public void tell(JsonElement request) {
    mailbox.add(() -> {
      try {
        player.follow(Messages.read(request));
      } catch (InputException | CompileException refusal) {
        client.accept(new Event.Notice(String.valueOf(refusal.getMessage())));
      }
    });
    player.interruptRefinement();
  }

  void show(@Nullable Program version) {
    mailbox.add(() -> player.show(version));
    player.interrupt();
  }

  void sendPixels(HttpExchange exchange) throws IOException {
    String frame = String.valueOf(exchange.getRequestURI().getQuery());
    try {
      slot.answer(frame, exchange);
    } finally {
      mailbox.add(() -> slot.taken(frame));
    }
  }

  @Override
  public void close() {
    open = false;
    mailbox.add(() -> {});
    player.interrupt();
    whenClosed.run();
  }

  private void run() {
    while (open) {
      try {
        Optional<Duration> idle = player.idleFor();
        Runnable next =
            idle.isEmpty()
                ? mailbox.take()
                : mailbox.poll(idle.get().toNanos(), TimeUnit.NANOSECONDS);
        Objects.<Runnable>requireNonNullElse(next, player::advance).run();
      } catch (InterruptedException _) {
        close();
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
        LOG.log(System.Logger.Level.ERROR, "The preview failed", failure);
        player.fail(
            "The preview failed on this shader, which is a fault of Shaderlens: " + failure, null);
      }
    }
  }
}
