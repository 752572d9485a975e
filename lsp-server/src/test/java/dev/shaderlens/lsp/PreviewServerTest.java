package dev.shaderlens.lsp;

import static dev.shaderlens.lsp.Editor.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.host.Picture;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class PreviewServerTest {
  private static final String TINTED =
      """
      @group(0) @binding(0) var<uniform> level: f32;
      override blue = 0.0;
      @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
        let red = 1.0;
        return vec4f(red, level, blue, 1);
      }
      """;

  private static Editor editor;

  @TempDir Path folder;
  private Panel panel;

  @BeforeAll
  static void start() {
    editor = new Editor("{capabilities: {window: {showDocument: {support: true}}}}");
  }

  @AfterAll
  static void stop() {
    editor.close();
  }

  @AfterEach
  void closePanel() {
    panel.close();
  }

  private String open(String name, String text) {
    String uri = folder.resolve(name).toUri().toString();
    editor.open(uri, text);
    panel = new Panel(editor, uri);
    return uri;
  }

  private List<Integer> colorAfter(String event) {
    panel.next(event);
    return panel.frame().color(0, 0);
  }

  @Test
  void editsAndControlsChangeThePictureAndValuesSurviveErrors() {
    String uri = open("a b.wgsl", TINTED);
    assertEquals(List.of(255, 128, 0, 255), colorAfter("state"));
    panel.tell("{type: turn, name: level, values: [0.2]}");
    assertEquals(List.of(255, 51, 0, 255), colorAfter("state"));
    panel.tell("{type: turn, name: blue, values: [1]}");
    assertEquals(List.of(255, 51, 255, 255), colorAfter("state"));
    editor.edit(uri, range(3, 12, 15), "oops");
    JsonObject place = panel.next("problem").getAsJsonObject("place");
    assertEquals(JsonParser.parseString(Editor.position(3, 12)), place.get("start"));
    editor.edit(uri, range(3, 12, 16), "0.0");
    assertEquals(List.of(0, 51, 255, 255), colorAfter("state"));
    panel.tell("{type: turn, name: level}");
    assertEquals(List.of(0, 128, 255, 255), colorAfter("state"));
  }

  @Test
  void anAnimationEndsUpWithTheLastOfManyChanges() {
    String uri = open("a.wgsl", TINTED.replace("level", "time"));
    panel.frame();
    for (int digit = 0; digit <= 8; digit++) {
      editor.edit(uri, range(3, 12, 15), "0." + digit);
      panel.tell("{type: turn, name: blue, values: [0." + (8 - digit / 2) + "]}");
      panel.frame();
    }
    panel.frame(frame -> frame.color(0, 0).get(0) == 204 && frame.color(0, 0).get(2) == 102);

    editor.edit(uri, range(3, 12, 15), "bad");
    assertTrue(panel.next("problem").get("message").getAsString().contains("bad"));
    editor.edit(uri, range(3, 12, 15), "0.2");
    assertEquals(51, colorAfter("state").getFirst());

    // The last frame of all must come, though it may be drawn while another waits.
    editor.edit(uri, range(4, 20, 24), "0.0");
    panel.tell("{type: iterate}");
    panel.frame(frame -> frame.color(0, 0).equals(List.of(51, 0, 102, 255)));
  }

  @Test
  void anEndlessLoopIsAProblemAndTheNextEditRecovers() {
    String uri =
        open(
            "a.wgsl",
            TINTED.replace("let red = 1.0;", "var red = 1.0; while red > level { red *= 1.0; }"));
    assertEquals(
        3,
        panel
            .next("problem")
            .getAsJsonObject("place")
            .getAsJsonObject("start")
            .get("line")
            .getAsInt());
    editor.edit(uri, range(3, 44, 47), "0.2");
    assertEquals(List.of(51, 128, 0, 255), colorAfter("state"));
  }

  @Test
  void anEditToAPreludeRedrawsFromTheConfiguredValues() throws IOException {
    Files.writeString(
        folder.resolve("shaderlens.json"),
        """
        {"shaders": [{"files": "a.wgsl", "prelude": "shared.wgsl", "uniforms": {"level": 1}}]}\
        """);
    String prelude =
        Files.writeString(folder.resolve("shared.wgsl"), "const RED = 0.2;").toUri().toString();
    open("a.wgsl", TINTED.replace("1.0", "RED"));
    assertEquals(List.of(51, 255, 0, 255), colorAfter("state"));
    editor.open(prelude, "const RED = 0.4;");
    assertEquals(List.of(102, 255, 0, 255), colorAfter("state"));
  }

  @Test
  void aPixelOfAnEmbeddedShaderIsInspectedAtItsPlaceInTheHost() {
    open("a.ts", "// é\nconst code = /* wgsl */ `\n" + TINTED + "`;");
    panel.next("state");
    panel.tell("{type: inspect, pixel: {x: 3, y: 4}}");
    JsonObject inspected = panel.next("inspected");
    assertEquals("[255,128,0,255]", inspected.get("color").toString());
    assertEquals(
        List.of("4: at = (3.5, 4.5, 0.0, 1.0)", "5: red = 1.0", "6: return = (1.0, 0.5, 0.0, 1.0)"),
        inspected.getAsJsonObject("inspection").getAsJsonArray("values").asList().stream()
            .map(Json::new)
            .map(value ->
                value.number("place.start.line", -1)
                    + ": "
                    + value.at("name").text().orElseThrow()
                    + " = "
                    + value.at("text").text().orElseThrow())
            .toList());
  }

  @Test
  void timeRunsUntilItIsSetAndTheSavedPictureIsThatFrame() throws IOException {
    open("a.wgsl", TINTED.replace("level", "time"));
    panel.frame(frame -> frame.color(0, 0).get(1) > 0);
    panel.tell("{type: seek, time: 0.2}");
    assertEquals(List.of(255, 51, 0, 255), colorAfter("state"));
    panel.tell("{type: resize, width: 5, height: 3}");
    panel.tell("{type: save}");
    Picture saved =
        Picture.decode(Base64.getDecoder().decode(panel.next("saved").get("png").getAsString()));
    assertEquals(List.of(5, 3, 51), List.of(saved.width(), saved.height(), saved.channel(4, 2, 1)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: dance}",
        "{type: turn}",
        "{type: seek, time: soon}",
        "{type: texture, name: t, image: AAAA}",
        "{type: watch, selection: {uri: 'a b', start: {}, end: {}}}"
      })
  void aBadRequestGetsANoticeAndChangesNothing(String request) {
    open("a.wgsl", TINTED);
    panel.next("state");
    panel.tell(request);
    panel.next("notice");
    panel.tell("{type: hello}");
    assertEquals(List.of(255, 128, 0, 255), colorAfter("state"));
  }

  @Test
  void theLensOpensAPageThatOnlyItsLinkReaches() throws IOException {
    String uri = open("a.wgsl", TINTED);
    JsonElement lens = editor.askAbout("codeLens", uri, "").getAsJsonArray().get(0);
    URI link =
        URI.create(
            editor
                .ask("workspace/executeCommand", lens.getAsJsonObject().get("command").toString())
                .getAsString());
    assertEquals(
        link.toString(),
        editor
            .next("window/showDocument", params -> params.get("external").getAsBoolean())
            .get("uri")
            .getAsString());
    String host = "Host: " + link.getAuthority();
    assertEquals(200, status(link, link.getPath(), host));
    assertEquals(403, status(link, "/0123/1/", host));
    assertEquals(403, status(link, link.getPath(), "Host: other.invalid:" + link.getPort()));
    assertEquals(403, status(link, link.getPath(), host + "\r\nOrigin: http://other.invalid"));
    assertEquals(404, status(link, link.getPath() + "a.wgsl", host));
    assertEquals(404, status(link, link.getPath() + "../Loopback.class", host));
  }

  private static int status(URI server, String path, String headers) throws IOException {
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9));
    }
  }
}
