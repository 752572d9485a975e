package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.ide.Symbols;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Project;
import dev.shaderlens.text.Resources;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shaders in the strings of other languages. */
class EmbeddedTest {
  @TempDir Path folder;

  /** Each paragraph of the resource: a file name, then the file with its errors marked. */
  static Stream<String> files() {
    return Pattern.compile("\n\n")
        .splitAsStream(Resources.text(EmbeddedTest.class, "embedded.txt"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void errorsAreWhereTheyWereWritten(String paragraph) {
    String[] parts = paragraph.split("\n", 2);
    new Project(folder).assertErrors(parts[0], parts[1]);
    new Project(folder).assertErrors(parts[0], parts[1].replace("\n", "\r\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const wgsl = 'fn (';",
        "// Uses wgsl.\nconst a = `fn (`;",
        "/* wgsl */ const n = 1; const a = `fn (`;",
        "// wgsl`fn (`",
        "load('a.wgsl', `fn (`)"
      })
  void otherStringsAreLeftAlone(String source) {
    Project project = new Project(folder);
    project.write("a.ts", source);
    assertEquals(List.of(), project.programs("a.ts"));
  }

  @Test
  void featuresWorkThroughTheMap() {
    Project project = new Project(folder);
    Marked source =
        project.write(
            "A.java",
            "class A { Object s = new RuntimeShader(\"/* \\u00e9 */\\tuniform half4 «tint»;\\n"
                + "\" + \"half4 main(float2 p) { return ti$0nt; }\"); }");
    Program program = project.programs("A.java").getFirst();
    int offset = program.offsetOf(program.file().uri(), source.cursor()).orElseThrow();
    assertEquals(
        source.spans().getFirst(),
        program
            .spanInFile(Symbols.definition(program.analysis(), offset).orElseThrow().name())
            .orElseThrow());
    assertTrue(program.offsetOf(program.file().uri(), 3).isEmpty());
  }
}
