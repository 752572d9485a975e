package dev.shaderlens.intellij.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.intellij.server.Built;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewPanelTest {
  /**
   * The script needs a display from its start, so it has a process of its own. It leaves
   * screenshots in {@code target}.
   */
  @Test
  void worksInARealWindow(@TempDir Path folder) throws IOException {
    Path xvfb = Outside.program("xvfb-run");
    Built.server(folder);
    Outside.Result result =
        Outside.run(
            "",
            xvfb,
            "--auto-servernum",
            "--server-args=-screen 0 1280x800x24",
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-Duser.language=de",
            "-cp",
            System.getProperty("java.class.path"),
            PanelScript.class.getName(),
            folder,
            Outside.ROOT.resolve("intellij-plugin/target"));
    assertEquals(0, result.status(), result.out() + result.err());
  }
}
