package dev.shaderlens.cli;

import static dev.shaderlens.cli.Terminal.shaderlens;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckAndFormatTest {
  private static final String BROKEN = "fn f() {\n\tlet gain = 1;\n\t/* 🎨 */ _ = gian;\n}\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void formattingKeepsPreprocessorLines() throws IOException {
    Path file = write("a.wgsl", "#define N  3\nfn f(){\n#ifdef A\nlet a=N;\n#endif\n}\n");
    assertEquals(0, shaderlens("fmt", file).status());
    assertEquals(
        "#define N  3\nfn f() {\n    #ifdef A\n    let a = N;\n    #endif\n}\n",
        Files.readString(file));
  }

  @Test
  void textShowsTheLineACaretAndAHint() throws IOException {
    Path file = write("a.wgsl", BROKEN);
    String expected =
        """
        :3:15: error: There is no variable or constant named `gian`. [unknown-name]
         3 | \t/* 🎨 */ _ = gian;
           | \t            ^^^^
          Did you mean `gain`?
          fix: Change to `gain`
        """;
    assertEquals(new Outside.Result(1, file + expected, ""), shaderlens("check", file));
  }

  @ParameterizedTest
  @CsvSource({"plain.wgsl,'',LF", "UPPER.WGSL,'',CRLF", "mes shaders/é.wgsl,\uFEFF,CR"})
  void filesAsUsersSaveThemGiveTheSamePositions(String name, String mark, String ends)
      throws IOException {
    write(name, mark + BROKEN.strip().replace("\n", ends.replace("CR", "\r").replace("LF", "\n")));
    assertTrue(
        shaderlens("check", folder, "--format", "json")
            .out()
            .endsWith("\"line\":3,\"column\":15,\"endLine\":3,\"endColumn\":19}]}\n"));
  }

  @Test
  void jsonHasALineForEachFileAndOthersFoldersAreLeftAlone() throws IOException {
    Path clean = write("clean.wgsl", "const a = 1;");
    write("node_modules/theirs.wgsl", BROKEN);
    assertEquals(
        new Outside.Result(0, "{\"file\":\"" + clean + "\",\"diagnostics\":[]}\n", ""),
        shaderlens("check", folder, "--format", "json"));
  }

  @Test
  void sarifHasTheRuleThePlaceAndTheFix() throws IOException {
    JsonObject log =
        JsonParser.parseString(
                shaderlens("check", write("a b.wgsl", BROKEN), "--format", "sarif").out())
            .getAsJsonObject();
    String result =
        log.getAsJsonArray("runs")
            .get(0)
            .getAsJsonObject()
            .getAsJsonArray("results")
            .get(0)
            .toString();
    for (String part :
        List.of(
            "\"ruleId\":\"unknown-name\"",
            "a%20b.wgsl",
            "\"startLine\":3,\"startColumn\":15",
            "\"insertedContent\":{\"text\":\"gain\"}")) {
      assertTrue(result.contains(part), result);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "fmt"})
  void anUnreadableFileGetsOneLineAndIsNeverRewritten(String command) throws IOException {
    byte[] utf16 = "const  é = 1;".getBytes(StandardCharsets.UTF_16);
    Path file = Files.write(folder.resolve("a.wgsl"), utf16);
    assertEquals(
        new Outside.Result(
            2,
            "",
            "shaderlens: cannot read " + file + ": it is not UTF-8 text; save it as UTF-8\n"),
        shaderlens(command, file));
    assertArrayEquals(utf16, Files.readAllBytes(file));
    assertEquals(2, shaderlens(command, folder.resolve("gone.wgsl")).status());
  }

  @Test
  void formattingKeepsLinksPermissionsAndLineEnds() throws IOException {
    Path file = write("real/a.wgsl", "\uFEFFfn f(){\r\nreturn;}");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
    Path link = Files.createSymbolicLink(folder.resolve("link.wgsl"), file);
    assertEquals(new Outside.Result(1, link + "\n", ""), shaderlens("fmt", "--check", link));
    assertEquals(0, shaderlens("fmt", link).status());
    assertEquals("\uFEFFfn f() {\r\n    return;\r\n}\r\n", Files.readString(file));
    assertEquals("rw-rw-r--", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertEquals(0, shaderlens("fmt", "--check", folder).status());
  }
}
