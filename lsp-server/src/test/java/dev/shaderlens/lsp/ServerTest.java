package dev.shaderlens.lsp;

import static dev.shaderlens.lsp.Editor.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the real server process as an editor would. */
class ServerTest {
  private static final String URI = "file:///shaders/glow.wgsl";
  private static final String SHADER =
      """
      struct Light { color: vec3f, power: f32 }
      fn glow(light: Light) -> vec3f {
        let level = clamp(light.power, 0.0, 1.0);
        return light.color * level;
      }
      @fragment fn main() -> @location(0) vec4f {
        return vec4f(glow(Light(vec3f(1.0, 0.5, 0.0), 2.0)), 1.0);
      }
      """;

  private static Editor editor;

  @BeforeAll
  static void start() {
    editor = new Editor();
  }

  @AfterAll
  static void stop() {
    editor.close();
  }

  @BeforeEach
  void open() {
    editor.open(URI, SHADER);
    assertEquals("[]", editor.diagnostics(URI).toString());
  }

  @Test
  void aWrongArgumentGivesOneErrorAndUndoingClearsIt() {
    editor.edit(URI, range(2, 33, 36), "true");
    JsonArray errors = editor.diagnostics(URI);
    assertEquals(1, errors.size());
    assertHas(
        errors.get(0),
        "{code: 'no-matching-overload', severity: 1, range: " + range(2, 33, 37) + "}");
    editor.edit(URI, range(2, 33, 37), "0.0");
    assertEquals(0, editor.diagnostics(URI).size());
  }

  @Test
  void hoverShowsTheResolvedOverloadAsPlainTextByDefault() {
    JsonObject contents =
        editor.askAt("hover", URI, 2, 16, "").getAsJsonObject().getAsJsonObject("contents");
    assertHas(contents, "{kind: plaintext}");
    assertTrue(
        contents
            .get("value")
            .getAsString()
            .startsWith("fn clamp(e: f32, low: f32, high: f32) -> f32\n"));
  }

  @Test
  void completionAnswersOnHalfTypedCodeAndResolvesDocumentation() {
    editor.edit(URI, range(3, 15, 29), "");
    JsonArray items =
        editor.askAt("completion", URI, 3, 15, "").getAsJsonObject().getAsJsonArray("items");
    assertHas(items, "[{label: color, detail: vec3f}, {label: power}]");
    editor.askAt("completion", URI, 3, 9, "");
    assertTrue(
        editor
            .ask("completionItem/resolve", "{label: smoothstep}")
            .toString()
            .contains("fn smoothstep("));
  }

  @Test
  void navigates() {
    assertHas(
        editor.askAt("definition", URI, 6, 16, ""),
        "[{uri: '" + URI + "', range: " + range(1, 3, 7) + "}]");
    assertHas(editor.askAt("typeDefinition", URI, 3, 10, ""), "[{range: " + range(0, 7, 12) + "}]");
    assertHas(
        editor.askAt("references", URI, 0, 8, ", context: {includeDeclaration: false}"),
        "[{range: " + range(1, 15, 20) + "}, {range: " + range(6, 20, 25) + "}]");
    assertHas(editor.askAt("documentHighlight", URI, 2, 7, ""), "[{kind: 3}, {kind: 2}]");
    JsonElement glow = editor.askAt("prepareCallHierarchy", URI, 1, 4, "").getAsJsonArray().get(0);
    assertHas(
        editor.ask("callHierarchy/incomingCalls", "{item: " + glow + "}"),
        "[{from: {name: main}, fromRanges: [" + range(6, 15, 19) + "]}]");
    assertHas(editor.ask("callHierarchy/outgoingCalls", "{item: " + glow + "}"), "[]");
    assertHas(editor.ask("workspace/symbol", "{query: glw}"), "[{name: glow, kind: 12}]");
    assertHas(
        editor.askAbout("documentSymbol", URI, ""),
        "[{name: Light}, {name: color, containerName: Light}, {}, {name: glow}, {name: main}]");
  }

  @Test
  void annotates() {
    String all = ", range: {start: {line: 0, character: 0}, end: {line: 99, character: 0}}";
    assertTrue(editor.askAbout("inlayHint", URI, all).toString().contains("\": f32\""));
    assertTrue(
        editor
            .askAbout("semanticTokens/full", URI, "")
            .toString()
            .startsWith("{\"data\":[0,7,5,4,1,0,8,5,2,1,"));
    assertHas(
        editor.askAbout("documentColor", URI, ""),
        "[{range: " + range(6, 32, 45) + ", color: {red: 1, green: 0.5, blue: 0, alpha: 1}}]");
    assertHas(
        editor.askAbout(
            "colorPresentation",
            URI,
            ", range: " + range(6, 32, 45) + ", color: {red: 0.25, green: 0, blue: 1, alpha: 1}"),
        "[{textEdit: {newText: '0.25, 0.0, 1.0'}}]");
    assertHas(
        editor.askAbout("foldingRange", URI, ""),
        "[{startLine: 1, endLine: 3}, {startLine: 5, endLine: 6}]");
    assertHas(
        editor.askAbout("selectionRange", URI, ", positions: [{line: 3, character: 16}]"),
        "[{range: " + range(3, 15, 20) + ", parent: {range: " + range(3, 9, 20) + "}}]");
    assertHas(editor.askAt("signatureHelp", URI, 2, 33, ""), "{activeParameter: 1}");
  }

  @Test
  void renamesOrSaysWhyNot() {
    assertHas(
        editor.askAt("rename", URI, 2, 7, ", newName: gain"),
        "{changes: {'" + URI + "': [{newText: gain}, {range: " + range(3, 23, 28) + "}]}}");
    var refusal =
        assertThrows(
            CompletionException.class, () -> editor.askAt("rename", URI, 2, 7, ", newName: light"));
    assertTrue(refusal.getMessage().contains("would clash"));
  }

  @Test
  void offersFixesAndFormats() {
    editor.edit(URI, range(3, 23, 28), "levl");
    assertHas(
        editor.askAbout(
            "codeAction", URI, ", range: " + range(3, 24, 24) + ", context: {diagnostics: []}"),
        "[{kind: quickfix, edit: {changes: {'" + URI + "': [{newText: level}]}}}]");
    assertHas(
        editor.askAbout("formatting", URI, ", options: {tabSize: 2, insertSpaces: true}"),
        "[{newText: '\n  '}, {newText: ',\n  '}, {newText: ',\n'}]");
  }

  @Test
  void aLensLeadsToTheListing() throws IOException {
    JsonObject lens =
        editor.askAbout("codeLens", URI, "").getAsJsonArray().asList().stream()
            .filter(found -> found.toString().contains("showSpirv"))
            .findFirst()
            .orElseThrow()
            .getAsJsonObject();
    String file =
        editor.ask("workspace/executeCommand", lens.get("command").toString()).getAsString();
    assertTrue(
        Files.readString(Path.of(java.net.URI.create(file))).contains("OpEntryPoint Fragment"));
    assertTrue(
        editor
            .ask("shaderlens/listing", "{uri: '" + URI + "', target: hlsl}")
            .getAsString()
            .contains("glow("));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file:///c%3A/My%20Shaders/%C3%A9.WGSL",
        "file:///C:/My Shaders/é [1].wgsl",
        "untitled:Untitled-1",
        "file://host/share/a.wgsl"
      })
  void answersInTheEditorsOwnSpellingOfAUri(String uri) {
    editor.open(uri, "\uFEFFconst a = 1;\r\nconst b = /* 🎨 */ c;\rconst d = a;");
    assertHas(editor.diagnostics(uri), "[{range: " + range(1, 19, 20) + "}]");
    assertHas(editor.askAt("definition", uri, 2, 10, ""), "[{uri: '" + uri + "'}]");
    editor.closeDocument(uri);
  }

  @Test
  void respectsWhatAModernEditorAsksFor() {
    String abilities =
        """
        {capabilities: {general: {positionEncodings: ['utf-8']},
          textDocument: {diagnostic: {}, hover: {contentFormat: [markdown]},
            completion: {completionItem: {snippetSupport: true}}}}}
        """;
    try (Editor modern = new Editor(abilities)) {
      assertHas(modern.capabilities, "{positionEncoding: 'utf-8', diagnosticProvider: {}}");
      modern.open(URI, "const é = 1; const b = x;\nfn f() { let unused = 1; }");
      modern.edit(URI, range(0, 24, 25), "é + y");
      assertHas(
          modern.askAbout("diagnostic", URI, ""),
          "{kind: full, items: [{range: " + range(0, 29, 30) + "}, {tags: [1]}]}");
      modern.tell(
          "workspace/didChangeConfiguration",
          "{settings: {shaderlens: {diagnostics: {unused: false}}}}");
      assertHas(modern.askAbout("diagnostic", URI, ""), "{items: [{}]}");
      assertHas(modern.askAt("hover", URI, 0, 24, ""), "{contents: {kind: markdown}}");
      assertTrue(
          modern
              .askAt("completion", URI, 0, 29, "")
              .toString()
              .contains("clamp(${1:e}, ${2:low}, ${3:high})"));
    }
  }

  @Test
  void exitsCleanlyOnlyAfterShutdown() {
    try (Editor polite = new Editor();
        Editor abrupt = new Editor()) {
      polite.ask("shutdown", null);
      assertThrows(CompletionException.class, () -> polite.askAt("hover", URI, 0, 0, ""));
      polite.tell("exit", null);
      abrupt.tell("exit", null);
      assertEquals(
          List.of(0, 1),
          Stream.of(polite, abrupt).map(e -> e.process.onExit().join().exitValue()).toList());
    }
  }

  @Test
  void exitsWhenItsParentDies() throws Exception {
    Process parent = new ProcessBuilder(Editor.command("lsp")).start();
    try (Editor orphan = new Editor("{processId: " + parent.pid() + ", capabilities: {}}")) {
      parent.destroyForcibly().waitFor();
      assertTrue(orphan.process.waitFor(60, TimeUnit.SECONDS));
    }
  }

  /** Objects may have more members than expected; arrays must have just as many elements. */
  static void assertHas(JsonElement actual, String expected) {
    assertTrue(
        has(actual, JsonParser.parseString(expected)),
        () -> "Expected " + expected + " in " + actual);
  }

  private static boolean has(JsonElement actual, JsonElement expected) {
    if (expected instanceof JsonObject wanted && actual instanceof JsonObject object) {
      return wanted.keySet().stream().allMatch(key -> has(object.get(key), wanted.get(key)));
    }
    if (expected instanceof JsonArray wanted && actual instanceof JsonArray array) {
      return array.size() == wanted.size()
          && IntStream.range(0, array.size()).allMatch(i -> has(array.get(i), wanted.get(i)));
    }
    return expected.equals(actual);
  }
}
