package dev.shaderlens.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive that the build makes, unpacked away from the checkout, with no Java to be found. */
class ArchiveIT {
  @Test
  void checksRendersAndServes(@TempDir Path temporary) throws IOException {
    Path folder = Files.createDirectories(temporary.resolve("mes outils é"));
    try (Stream<Path> built = Files.list(Outside.ROOT.resolve("lsp-server/target"))) {
      Path archive =
          built.filter(file -> file.toString().endsWith(".tar.gz")).findFirst().orElseThrow();
      assertEquals(
          0, Outside.run("", Outside.program("tar"), "xzf", archive, "-C", folder).status());
    }
    Path path = Files.createDirectories(folder.resolve("path"));
    for (String tool : List.of("bash", "dirname", "readlink")) {
      Files.createSymbolicLink(path.resolve(tool), Outside.program(tool));
    }
    List<String> launcher =
        List.of(
            Outside.program("env").toString(),
            "-i",
            "PATH=" + path,
            folder + "/shaderlens/bin/shaderlens");
    Function<List<Object>, Outside.Result> run =
        arguments ->
            Outside.run("", Stream.concat(launcher.stream(), arguments.stream()).toArray());
    Path shader =
        Files.writeString(
            folder.resolve("é.wgsl"),
            "@fragment fn main() -> @location(0) vec4f { return vec4f(1, 0, 1, 1); }");
    Path picture = folder.resolve("é.png");

    assertTrue(run.apply(List.of("--version")).out().matches("shaderlens \\d+\\.\\d+\\.\\d+\n"));
    assertTrue(run.apply(List.of("completion")).out().contains("--format"));
    assertEquals(0, run.apply(List.of("check", shader)).status());
    Outside.run(
        "",
        folder + "/shaderlens/runtime/bin/java",
        "-cp",
        folder + "/shaderlens/lib/shaderlens.jar",
        StartupCache.class.getName());
    assertTrue(Files.size(folder.resolve("shaderlens/lib/shaderlens.aot")) > 0);
    // The JVM would complain of a cache that it cannot use.
    assertEquals(
        new Outside.Result(0, "", ""),
        run.apply(List.of("render", shader, "--size", "4x4", "-o", picture)));
    assertEquals(0xffff00ff, ImageIO.read(picture.toFile()).getRGB(1, 1));
    try (Editor editor =
        new Editor(
            Stream.concat(launcher.stream(), Stream.of("lsp")).toList(), "{capabilities: {}}")) {
      editor.open("file:///a.wgsl", "const a = b;");
      assertEquals(1, editor.diagnostics("file:///a.wgsl").size());
    }
  }
}
