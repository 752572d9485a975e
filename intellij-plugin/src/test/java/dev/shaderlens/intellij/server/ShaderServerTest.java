package dev.shaderlens.intellij.server;

import static dev.shaderlens.intellij.server.Built.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DocumentDiagnosticParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderServerTest {
  private static final String URI = "file:///project/a.sksl";

  @TempDir Path folder;

  static CompletableFuture<Integer> errors(ShaderServer server, Snapshot text) {
    return server
        .ask(
            text,
            remote ->
                remote.getTextDocumentService().diagnostic(new DocumentDiagnosticParams(text.id())))
        .thenApply(report -> report.getLeft().getItems().size());
  }

  @Test
  void survivesACrashWithItsTextAndPreviewAndEndsWithTheProject() throws Exception {
    Installation installation = Built.server(folder.resolve("with space"));
    AtomicInteger refreshes = new AtomicInteger();
    List<JsonObject> events = new CopyOnWriteArrayList<>();
    ProcessHandle second;
    Supplier<Installation> afresh =
        () -> {
          events.clear();
          return installation;
        };
    try (ShaderServer server = new ShaderServer(afresh, folder, refreshes::incrementAndGet)) {
      Snapshot old = new Snapshot(URI, "half4 main(float2 p) { return nothing; }");
      assertEquals(1, errors(server, old).get());
      Snapshot text =
          new Snapshot(URI, "uniform half gain; half4 main(float2 p) { return half4(gain); }");
      RemotePreview preview = server.preview(text, 0, null, Built.watching(events));
      preview.send(
          JsonParser.parseString("{type: turn, name: gain, values: [0.125]}").getAsJsonObject());
      assertEquals(0, errors(server, text).get());
      assertTrue(
          assertThrows(ExecutionException.class, errors(server, old)::get).getCause()
              instanceof CancellationException,
          "a late question must not bring old text back");

      eventually("the control is set", () -> events.toString().contains("[0.125]"));
      ProcessHandle first = server.process().orElseThrow();
      first.destroyForcibly();
      first.onExit().get();
      eventually(
          "it restarts by itself",
          () ->
              server.process().filter(now -> !now.equals(first)).isPresent()
                  && refreshes.get() > 0);
      eventually("the preview is back as it was", () -> events.toString().contains("[0.125]"));
      second = server.process().orElseThrow();
    }
    second.onExit().get(60, TimeUnit.SECONDS);
  }

  @Test
  void aServerThatCannotStartIsTriedAgainOnlyOnRequest() throws Exception {
    Installation installation = Built.server(folder);
    Files.writeString(folder.resolve("shaderlens.jar"), "damaged");
    AtomicInteger starts = new AtomicInteger();
    try (ShaderServer server =
        new ShaderServer(
            () -> {
              starts.incrementAndGet();
              return installation;
            },
            null,
            () -> {})) {
      for (int expected : new int[] {1, 2}) {
        for (int i = 0; i < 2; i++) {
          String message =
              assertThrows(ExecutionException.class, errors(server, new Snapshot(URI, ""))::get)
                  .getCause()
                  .getMessage();
          assertTrue(message.contains("did not start"), message);
        }
        assertEquals(expected, starts.get());
        server.restart();
      }
    }
  }

  @Test
  void findsJava25OrSaysWhatToDo() throws IOException {
    Path old = fakeJava("jdks/a", "21.0.4");
    Installation searching =
        new Installation(folder, "", List.of(folder.resolve("absent"), folder.resolve("jdks")));
    assertTrue(
        assertThrows(Unavailable.class, searching::command).getMessage().contains("Install one"));
    assertTrue(
        assertThrows(
                Unavailable.class, new Installation(folder, old.toString(), List.of())::command)
            .getMessage()
            .contains("Change or clear it"));

    Path mac = fakeJava("jdks/b/Contents/Home", "25.0.1");
    assertEquals(
        List.of(mac.resolve("bin/java").toString(), "@" + folder.resolve("jvm.options")),
        searching.command().subList(0, 2));
    assertEquals("-jar", searching.command().get(2));
    Path cache = Files.createFile(folder.resolve("shaderlens.aot"));
    assertEquals("-XX:AOTCache=" + cache, searching.command().get(2));
    Path bundled = fakeJava("runtime", "25");
    bundled.resolve("bin/java").toFile().setExecutable(false);
    assertEquals(bundled.resolve("bin/java").toString(), searching.command().getFirst());
  }

  private Path fakeJava(String name, String version) throws IOException {
    Path home = folder.resolve(name);
    Files.createFile(Files.createDirectories(home.resolve("bin")).resolve("java"))
        .toFile()
        .setExecutable(true);
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
    return home;
  }
}
