package dev.shaderlens.preview.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.workspace.Languages;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
  private static final Path FOLDER = Outside.ROOT.resolve("samples");
  private static final Emulator EMULATOR = new Emulator();

  static Stream<String> samples() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> Languages.ofFile(name).isPresent())
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void isCleanAndListedAndShowsSomething(String name) throws IOException {
    Program program = new Workspace().programs(SourceFile.uriOf(FOLDER.resolve(name))).getFirst();
    assertEquals(List.of(), program.diagnostics());
    assertTrue(Files.readString(FOLDER.resolve("README.md")).contains("(" + name + ")"));
    LiveScene live = new LiveScene(EMULATOR, new Choices());
    live.compile(program);
    Picture picture = new Picture(96, 54);
    LiveScene.Findings findings = live.draw(1, 1, picture, new Control());
    long variety =
        live.scene().hasPicture()
            ? Arrays.stream(picture.pixels()).distinct().count()
            : findings.buffers().getFirst().rows().stream().distinct().count();
    assertTrue(variety > 50, variety + " colours or rows");
  }
}
