package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code shaderlens.json} does. */
class ConfigurationTest {
  private static final String RULES =
      "{\"shaders\": [{\"files\": \"**/*.sksl\", \"prelude\": [\"lib/noise.sksl\","
          + " \"lib/more.sksl\"]}]}";

  @TempDir Path folder;

  @Test
  void preludesComeBeforeTheFileAndEachOther() {
    Project project = new Project(folder);
    project.write("shaderlens.json", RULES);
    project.write("lib/more.sksl", "");
    project.assertErrors("lib/noise.sksl", "half noise() { return 1; } // No line break");
    project.assertErrors("lib/more.sksl", "half more() { return noise(); }");
    project.assertErrors("a.sksl", "half4 main(float2 p) { return half4(more() + «less»()); }");
  }

  @Test
  void aMistakeInAPreludeIsShownAtTheTopOfItsUsers() {
    Project project = new Project(folder);
    project.write("shaderlens.json", RULES);
    project.write("lib/noise.sksl", "\nhalf noise() { return x; }");
    List<Diagnostic> errors =
        project.assertErrors("a.sksl", "«»half4 main(float2 p) { return half4(noise()); }");
    assertEquals(
        "In `shaderlens.json`, line 1: The prelude `more.sksl` is missing, or is not UTF-8 text.",
        errors.getFirst().message());
    project.write("lib/more.sksl", "");
    assertTrue(
        project
            .programs("a.sksl")
            .getFirst()
            .diagnostics()
            .getFirst()
            .message()
            .startsWith("In `noise.sksl`, line 2: "));
  }

  @Test
  void aLaterRuleGivesTheKind() {
    Project project = new Project(folder);
    project.write(
        "shaderlens.json",
        "{\"shaders\": [{\"files\": \"*\", \"kind\": \"blender\"}, {\"files\": \"a.*\", \"kind\":"
            + " \"colorFilter\"}]}");
    project.assertErrors("a.sksl", "half4 main(half4 c) { return c; }");
    assertEquals("colorFilter", project.programs("a.sksl").getFirst().analysis().kind());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          {⏎«"shaders": [}»                                    ¦ This is not valid JSON.
          {⏎"shader«"»: []}                                    ¦ There is no setting `shader` here; use `shaders`.
          {"shaders": [{"files": "*", "flags": {"A": «1»}}]}   ¦ Expected `true` or `false` here.
          {"shaders": [{"files": "[«"»}]}                      ¦ `[` is not a valid file pattern.
          """)
  void aMistakeHasItsPlace(String json, String message) {
    Project project = new Project(folder);
    assertEquals(message, project.assertErrors("shaderlens.json", json).getFirst().message());
    assertTrue(
        project.assertErrors("a.wgsl", "«»const a = 1;").getFirst().message().endsWith(message));
  }

  @Test
  void anUnknownNameThatASiblingDeclaresOffersItAsAPrelude() {
    Project project = new Project(folder);
    project.write("common.wgsl", "const GAIN = 2;");
    project.write("other.wgsl", "const a = GAIN;");
    Diagnostic error = project.assertErrors("a [1].wgsl", "const b = «GAIN»;").getFirst();
    List<PreludeOffer> offers =
        PreludeOffer.about(project.programs("a [1].wgsl").getFirst(), error, new Disk());
    assertEquals(
        List.of("Add `common.wgsl` as a prelude"),
        offers.stream().map(PreludeOffer::title).toList());
    project.write("shaderlens.json", offers.getFirst().text());
    project.assertErrors("a [1].wgsl", "const b = GAIN;");
  }

  @Test
  void anUnsavedEditOfAPreludeReachesItsUsers() {
    Project project = new Project(folder);
    project.write(
        "shaderlens.json", "{\"shaders\": [{\"files\": \"a.wgsl\", \"prelude\": \"b.wgsl\"}]}");
    project.write("b.wgsl", "const B = 1;");
    Workspace workspace = new Workspace();
    var user = SourceFile.uriOf(folder.resolve("a.wgsl"));
    var prelude = SourceFile.uriOf(folder.resolve("b.wgsl"));
    workspace.open(user, "", "const a = B;");
    assertFalse(workspace.programs(user).getFirst().hasErrors());
    workspace.open(prelude, "", "const C = 1;");
    assertEquals(List.of(user), workspace.dependentsOf(prelude));
    assertTrue(workspace.programs(user).getFirst().hasErrors());
  }
}
