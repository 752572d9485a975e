package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Project;
import dev.shaderlens.text.Lines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Editor features across the files of a WESL project. */
@Timeout(60)
class WeslServerTest {
  private static final String SHAPES =
      """
      struct Circle { radius: f32 }
      /// How much it covers.
      @if(EXACT) fn area(c: Circle) -> f32 { return 3.14 * c.radius * c.radius; }
      @else fn area(c: Circle) -> f32 { return 3 * c.radius; }
      const SIDES = 3;
      """;

  @TempDir static Path folder;
  private static Editor editor;

  @BeforeAll
  static void start() {
    Project project = new Project(folder);
    project.write("lib/shapes.wesl", SHAPES);
    project.write("lib/plain.wgsl", "const TAU = 6.28;");
    project.write(
        "closed.wesl",
        "import super::lib::shapes::{area as size, Circle};⏎fn g(c: Circle) -> f32 { let area ="
            + " size(c); return area + c.radius + package::lib::plain::TAU; }");
    editor =
        new Editor("{capabilities: {}, rootUri: " + Editor.quoted(folder.toUri().toString()) + "}");
  }

  @AfterAll
  static void stop() {
    editor.close();
  }

  private static String uri(String name) {
    return folder.resolve(name).toUri().toString();
  }

  private static JsonElement ask(String method, String name, String source, String more) {
    Marked marked = Marked.of(source);
    Lines lines = Lines.of(marked.text());
    int line = lines.line(marked.cursor());
    editor.open(uri(name), marked.text());
    JsonElement answer =
        editor.askAt(method, uri(name), line, marked.cursor() - lines.span(line).start(), more);
    editor.closeDocument(uri(name));
    return answer;
  }

  private static String place(String uri, JsonElement ranged) {
    JsonObject start = ranged.getAsJsonObject().getAsJsonObject("range").getAsJsonObject("start");
    return uri.replaceAll(".*/|\\..*", "") + ":" + start.get("line") + ":" + start.get("character");
  }

  private static String places(JsonElement locations) {
    return locations.getAsJsonArray().asList().stream()
        .map(each -> place(each.getAsJsonObject().get("uri").getAsString(), each))
        .sorted()
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          definition ¦ import package::lib::shapes::ar$0ea; ¦ shapes:2:14 shapes:3:9
          definition ¦ import package::lib::sha$0pes::area; ¦ shapes:0:0
          definition ¦ import package::lib::shapes;⏎const a = shapes::SI$0DES; ¦ shapes:4:6
          definition ¦ import package::lib::shapes::Circle as C;⏎fn f(c: C) { @if(A) {} @elif(B) { _ = c.rad$0ius; } } ¦ shapes:0:16
          references ¦ import package::lib::shapes::ar$0ea; ¦ closed:0:28 closed:0:36 closed:1:36 main:0:29 shapes:2:14 shapes:3:9
          """)
  void navigation(String method, String source, String expected) {
    assertEquals(expected, places(ask(method, "main.wesl", source, "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          main.wesl ¦ import package::lib::shapes;⏎fn f() { _ = shapes::ar$0ea(shapes::Circle()); } ¦ closed:0:28 main:1:21 shapes:2:14 shapes:3:9
          main.wesl ¦ fn f(c: package::lib::shapes::Circle) { _ = c.rad$0ius; } ¦ closed:1:61 main:0:46 shapes:0:16 shapes:2:55 shapes:2:66 shapes:3:47
          main.wesl ¦ import package::lib::shapes::SIDES as n;⏎const a = n$0; ¦ main:0:38 main:1:10
          main.wesl ¦ fn f() { @if(A) let x$0 = 1; @else let x = 2; _ = x; } fn g(x: f32) {} ¦ main:0:20 main:0:37 main:0:48
          lib/plain.wgsl ¦ const TA$0U = 6.28; ¦ closed:1:91 plain:0:6
          """)
  void renameReachesEveryFileAndBranch(String name, String source, String expected) {
    JsonObject changes =
        ask("rename", name, source, ", newName: fresh")
            .getAsJsonObject()
            .getAsJsonObject("changes");
    assertEquals(
        expected,
        changes.entrySet().stream()
            .flatMap(file ->
                file.getValue().getAsJsonArray().asList().stream()
                    .map(edit -> place(file.getKey(), edit)))
            .sorted()
            .collect(Collectors.joining(" ")));
  }

  @Test
  void aNameThatWouldClashInAnotherFileIsRefused() {
    assertThrows(
        CompletionException.class,
        () -> ask("rename", "lib/plain.wgsl", "const TA$0U = 6.28;", ", newName: g"));
  }

  @Test
  void hoverUsesTheAuthorsNames() {
    String shown =
        ask(
                "hover",
                "main.wesl",
                "struct Circle { a: f32 }⏎fn area() { _ ="
                    + " package::lib::shapes::ar$0ea(package::lib::shapes::Circle()); }",
                "")
            .toString();
    assertTrue(
        shown.contains("fn area(c: Circle) -> f32") && shown.contains("How much it covers."),
        shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          import $0 ¦ package super constants
          import package::lib::$0⏎fn f() {} ¦ plain shapes
          import package::{closed, lib::{shapes::{area, S$0}}}; ¦ Circle area SIDES
          import package::lib::shapes;⏎fn f() { let a = shapes::$0 } ¦ Circle area SIDES
          """)
  void pathsAreCompleted(String source, String expected) {
    assertEquals(expected, String.join(" ", completions(source).keySet()));
  }

  @Test
  void completionOffersWhatIsInScopeAndImportsTheRest() {
    Map<String, JsonObject> items =
        completions("import package::lib::shapes::area as size;⏎fn f() { let a = S$0; }");
    assertTrue(
        items.containsKey("size") && !items.containsKey("area") && !items.containsKey("Circle"),
        items.keySet().toString());
    assertTrue(
        items
            .get("SIDES")
            .get("additionalTextEdits")
            .toString()
            .contains("import package::lib::shapes::SIDES;"));
  }

  private static Map<String, JsonObject> completions(String source) {
    Map<String, JsonObject> items = new LinkedHashMap<>();
    ask("completion", "main.wesl", source, "")
        .getAsJsonObject()
        .getAsJsonArray("items")
        .forEach(item ->
            items.put(item.getAsJsonObject().get("label").getAsString(), item.getAsJsonObject()));
    return items;
  }

  @Test
  void unknownNamesAndModulesCanBeImported() {
    editor.open(uri("fix.wesl"), "const a = TAU + shapes::SIDES;");
    JsonArray actions =
        editor
            .askAbout(
                "codeAction",
                uri("fix.wesl"),
                ", range: " + Editor.range(0, 0, 30) + ", context: {diagnostics: []}")
            .getAsJsonArray();
    editor.closeDocument(uri("fix.wesl"));
    assertEquals(
        List.of("Import `package::lib::plain::TAU`", "Import `package::lib::shapes`"),
        actions.asList().stream()
            .map(action -> action.getAsJsonObject().get("title").getAsString())
            .toList());
  }

  @Test
  void theImportsSamplePreviewsLiveWhenAnImportedFileIsEdited() throws IOException {
    Path sample = Outside.ROOT.resolve("samples/imports").toAbsolutePath().normalize();
    String main = sample.resolve("dunes.wesl").toUri().toString();
    Path palette = sample.resolve("lib/palette.wesl");
    editor.open(main, Files.readString(sample.resolve("dunes.wesl")));
    Panel panel = new Panel(editor, main);
    List<Integer> dusk = panel.frame(_ -> true).color(0, 0);
    assertTrue(dusk.get(1) < 100, dusk.toString());
    editor.open(
        palette.toUri().toString(),
        Files.readString(palette).replaceFirst("ZENITH = [^;]*", "ZENITH = vec3f(0, 1, 0)"));
    assertTrue(panel.frame(frame -> frame.color(0, 0).get(1) > 200).color(0, 0).get(2) < 50);
    panel.close();
    editor.closeDocument(main);
  }
}
