package dev.shaderlens.intellij.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** The server that this build has made, and the waiting that tests of a process need. */
public final class Built {
  private Built() {}

  /** Lays the server out in a folder as the plugin's zip does. */
  public static Installation server(Path folder) throws IOException {
    Path jar = Outside.ROOT.resolve("lsp-server/target/shaderlens.jar");
    Outside.require(Files.exists(jar), "the server is not packaged; run mvn verify");
    Files.createDirectories(folder);
    Files.copy(jar, folder.resolve("shaderlens.jar"));
    Files.copy(
        Outside.ROOT.resolve("lsp-server/src/main/launcher/jvm.options"),
        folder.resolve("jvm.options"));
    return new Installation(folder, System.getProperty("java.home"), List.of());
  }

  /** Keeps a preview's events, and fetches each frame, without which the server would not go on. */
  public static Consumer<JsonObject> watching(List<JsonObject> events) {
    return event -> {
      events.add(event);
      if (event.has("pixels")) {
        try (InputStream pixels =
            URI.create(event.get("pixels").getAsString()).toURL().openStream()) {
          pixels.readAllBytes();
        } catch (IOException stopped) {
          // A test may end the server at any moment.
        }
      }
    };
  }

  public static <T> T onUi(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    return task.get();
  }

  public static void eventually(String what, Callable<Boolean> condition) throws Exception {
    Instant limit = Instant.now().plusSeconds(30);
    while (!condition.call()) {
      assertTrue(Instant.now().isBefore(limit), "Gave up waiting until " + what);
      Thread.sleep(10);
    }
  }
}
