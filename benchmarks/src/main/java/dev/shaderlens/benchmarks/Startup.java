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
    Path cache = Suite.file("empty.aot", "");
    Files.delete(cache);
    Function<String, List<String>> empty =
        option -> {
          List<String> command = new ArrayList<>(Editor.command());
          command.set(command.size() - 1, EmptyServer.class.getName());
          command.add(1, option + cache);
          return command;
        };
    try (Editor training = new Editor(empty.apply("-XX:AOTCacheOutput="), "{capabilities: {}}")) {
      training.tell("exit", "{}");
      training.process.onExit().join();
    }
    double floor =
        Times.of(3, 15, _ -> new Editor(empty.apply("-XX:AOTCache="), "{capabilities: {}}").close())
            .median();
    Suite.heading("Launch to", "ms", "Of the empty server");
    Suite.row("An empty LSP4J server's first reply", floor, Suite.ratio(floor, floor));
    for (Map.Entry<String, String> shader :
        List.of(
            Map.entry("gpui.wgsl", Inputs.gpui()),
            Map.entry("longest.sksl", Inputs.longestSksl()))) {
      double ours =
          Times.of(3, 15, _ -> firstDiagnostics("file:///" + shader.getKey(), shader.getValue()))
              .median();
      Suite.row("First diagnostics, " + shader.getKey(), ours, Suite.ratio(ours, floor));
    }
  }

  private static void firstDiagnostics(String uri, String source) {
    try (Editor editor = Suite.editor()) {
      editor.open(uri, source);
      editor.diagnostics(uri);
    }
  }
}
