package dev.shaderlens.live;

import com.google.gson.JsonObject;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The previews of one workspace, with the emulator and the loopback server that they share. */
public final class Previews implements AutoCloseable {
  /** A preview, and the programs of its file when it was last given one. */
  private static final class Viewing {
    final Subject subject;
    final Preview preview;
    @Nullable List<Program> given;

    Viewing(Subject subject, Preview preview) {
      this.subject = subject;
      this.preview = preview;
    }
  }

  private final Workspace workspace;
  private final Executor analysis;
  private final Emulator emulator = new Emulator();
  private final Map<String, Viewing> open = new ConcurrentHashMap<>();
  private final AtomicInteger opened = new AtomicInteger();
  private final Loopback server;

  /** Starts to listen. The workspace is used only through {@code analysis}. */
  public Previews(Workspace workspace, Executor analysis) throws IOException {
    this.workspace = workspace;
    this.analysis = analysis;
    this.server = new Loopback(this);
    emulator.warmUp();
  }

  /** Opens a preview, and gives its id. Each event comes with that id, on the preview's thread. */
  public String open(Subject subject, BiConsumer<String, JsonObject> events) {
    String id = String.valueOf(opened.incrementAndGet());
    Preview preview =
        new Preview(
            emulator,
            subject.entry(),
            server.pixelsUrl(id),
            event -> events.accept(id, event),
            () -> open.remove(id));
    open.put(id, new Viewing(subject, preview));
    analysis.execute(this::refresh);
    return id;
  }

  public Optional<Preview> find(String id) {
    return Optional.ofNullable(open.get(id)).map(viewing -> viewing.preview);
  }

  /** The address of a page that shows a subject. Each visitor gets a preview of their own. */
  public String link(Subject subject) {
    return server.link(subject);
  }

  /** Redraws the previews whose programs have changed. Call it on the thread of the analysis. */
  @SuppressWarnings("ReferenceEquality") // The workspace gives the same list until a file changes.
  public void refresh() {
    for (Viewing viewing : open.values()) {
      List<Program> now = workspace.programs(viewing.subject.file());
      if (viewing.given != now) {
        viewing.given = now;
        viewing.preview.show(viewing.subject.among(now).orElse(null));
      }
    }
  }

  @Override
  public void close() {
    open.values().forEach(viewing -> viewing.preview.close());
    server.close();
  }
}
