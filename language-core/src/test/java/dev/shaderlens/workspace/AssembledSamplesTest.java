package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples whose programs are put together: from imports, for playgrounds and from strings. */
class AssembledSamplesTest {
  private static final Path SAMPLES = Outside.ROOT.resolve("samples");
  private static final Emulator EMULATOR = new Emulator();

  @TempDir Path folder;

  static Stream<String> withPictures() throws IOException {
    List<String> names = new ArrayList<>(List.of("imports/dunes.wesl"));
    for (String group : List.of("playgrounds", "embedded")) {
      SourceFiles.under(SAMPLES.resolve(group), Assembler::canRead)
          .forEach(file -> names.add(group + "/" + file.getFileName()));
    }
    assertEquals(10, names.size());
    return names.stream();
  }

  @ParameterizedTest
  @MethodSource("withPictures")
  void checksAndDrawsAPicture(String name) {
    List<Program> programs = new Project(SAMPLES).programs(name);
    programs.forEach(program -> assertEquals(List.of(), program.diagnostics()));
    Program program = Program.principal(programs).orElseThrow();
    Picture picture = new Picture(61, 37);
    new Scene(program.analysis(), Settings.DEFAULT)
        .draw(
            EMULATOR,
            Inputs.DEFAULT.withUniforms(program.settings().uniforms()),
            picture,
            new Control());
    assertTrue(Arrays.stream(picture.pixels()).distinct().count() > 30);
  }

  /** Each host's sample has indentation and other scripts before its last statement. */
  @ParameterizedTest
  @MethodSource("withPictures")
  void aMistakeIsShownInItsPlace(String name) throws IOException {
    Project project = new Project(folder);
    for (Path file : SourceFiles.under(SAMPLES.resolve("imports"), _ -> true)) {
      project.write(SAMPLES.relativize(file).toString(), Files.readString(file));
    }
    project.assertErrors(
        name,
        Files.readString(SAMPLES.resolve(name))
            .replaceFirst("(?s)(.*(?:return \\w+4f?|id.xy, float4)\\()", "$1«oops» * "));
  }

  @Test
  void tintAcceptsTheLinkedImports() {
    Program linked =
        Program.principal(new Project(SAMPLES).programs("imports/dunes.wesl")).orElseThrow();
    String input = new Gson().toJson(Map.of("id", "dunes", "source", linked.analysis().text()));
    String verdict = Outside.run(input, Outside.reference("tint-check"), "-").out();
    assertTrue(verdict.replace(" ", "").contains("\"valid\":true"), verdict);
  }
}
