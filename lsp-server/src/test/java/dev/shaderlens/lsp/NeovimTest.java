package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the server from a real Neovim. */
class NeovimTest {
  @Test
  void neovimGetsDiagnosticsFixesHoverRenameAndFormatting(@TempDir Path folder) throws IOException {
    Path script =
        Files.writeString(folder.resolve("drive.lua"), Resources.text(getClass(), "drive.lua"));
    Path wgsl =
        Files.writeString(
            folder.resolve("mes shaders é.wgsl"),
            "fn glow(gain: f32) -> f32 {\n/* 🎨 */ return sqrt(gian);\n}\n");
    Path sksl =
        Files.writeString(
            folder.resolve("glow.sksl"),
            "half4 main(half4 gain) {\n/* 🎨 */ return sqrt(gian);\n}\n");
    for (Path shader : List.of(wgsl, sksl)) {
      List<Object> command =
          new ArrayList<>(
              List.of(
                  Outside.program("nvim"), "--clean", "--headless", "-n", "-l", script, shader));
      command.addAll(Editor.command("lsp"));
      Outside.Result result = Outside.run("", command.toArray());
      assertEquals(0, result.status(), result.err());
      assertTrue(
          Files.readString(shader).contains("level")
              && Files.readString(shader).endsWith("  /* 🎨 */ return sqrt(level);\n}\n"));
    }
  }
}
