package dev.shaderlens.benchmarks;

import dev.shaderlens.lsp.Editor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** From launching the server to its first diagnostics, beside a server that does nothing. */
final class Startup implements Suite {
  @Override
  public void run() throws IOException {
    double plain = emptyServer();
    double vectors = emptyServer("--add-modules=jdk.incubator.vector");
    Suite.heading("Launch to", "ms", "Of the empty server with vectors", "Of the plain one");
    Suite.row("An empty LSP4J server's first reply, with the vector module", vectors, "", "");
    Suite.row("The same without it", plain, "", "");
    for (Map.Entry<String, String> shader :
        List.of(
            Map.entry("gpui.wgsl", Inputs.gpui()),
            Map.entry("longest.sksl", Inputs.longestSksl()))) {
      double ours =
          Times.of(3, 15, _ -> firstDiagnostics("file:///" + shader.getKey(), shader.getValue()))
              .median();
      Suite.row(
          "First diagnostics, " + shader.getKey(),
          ours,
          Suite.ratio(ours, vectors),
          Suite.ratio(ours, plain));
    }
  }

  private static double emptyServer(String... options) throws IOException {
    Path cache = Suite.file("empty.aot", "");
    Files.delete(cache);
    Function<String, List<String>> empty =
        use -> {
          List<String> command = new ArrayList<>(Editor.command());
          command.set(command.size() - 1, EmptyServer.class.getName());
          command.add(1, use + cache);
          command.addAll(1, List.of(options));
          return command;
        };
    try (Editor training = new Editor(empty.apply("-XX:AOTCacheOutput="), "{capabilities: {}}")) {
      training.tell("exit", "{}");
      training.process.onExit().join();
    }
    return Times.of(
            3, 15, _ -> new Editor(empty.apply("-XX:AOTCache="), "{capabilities: {}}").close())
        .median();
  }

  private static void firstDiagnostics(String uri, String source) {
    try (Editor editor = Suite.editor()) {
      editor.open(uri, source);
      editor.diagnostics(uri);
    }
  }
}
