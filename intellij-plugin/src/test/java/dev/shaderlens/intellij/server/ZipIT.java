package dev.shaderlens.intellij.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.testing.Outside;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The zips that users install. */
class ZipIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void holdsAServerThatRunsAndNoneOfThePlatform(boolean universal) throws Exception {
    try (Stream<Path> built = Files.list(Outside.ROOT.resolve("intellij-plugin/target"))) {
      unpack(
          built
              .filter(file ->
                  file.toString().endsWith(".zip")
                      && file.toString().endsWith("-universal.zip") == universal)
              .findFirst()
              .orElseThrow());
    }
    for (File jar : folder.resolve("shaderlens/lib").toFile().listFiles()) {
      try (ZipFile classes = new ZipFile(jar)) {
        assertTrue(
            classes.stream()
                .map(ZipEntry::getName)
                .noneMatch(name -> name.startsWith("com/intellij/") || name.startsWith("kotlin/")),
            jar.getName());
      }
    }
    Path server = folder.resolve("shaderlens/server");
    Installation installation =
        new Installation(server, "", List.of(Path.of(System.getProperty("java.home"))));
    assertEquals(!universal, installation.command().getFirst().startsWith(server.toString()));
    try (ShaderServer running = new ShaderServer(() -> installation, null, () -> {})) {
      assertEquals(
          1,
          ShaderServerTest.errors(running, new Snapshot("file:///a.wgsl", "const a: u32 = 1.5;"))
              .get());
    }
  }

  private void unpack(Path zip) throws IOException {
    try (ZipFile file = new ZipFile(zip.toFile())) {
      for (ZipEntry entry : file.stream().filter(each -> !each.isDirectory()).toList()) {
        Path target = folder.resolve(entry.getName());
        Files.createDirectories(target.getParent());
        Files.copy(file.getInputStream(entry), target);
      }
    }
  }
}
