package dev.shaderlens.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Resources;
import dev.shaderlens.text.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A session with an imaginary editor that types into two shaders. The JVM compiles what it
 * exercises, so a real author's first keystrokes are answered as fast as the later ones.
 */
public final class Rehearsal {
  public static final List<String> SHADERS = List.of("rehearsal.wgsl", "rehearsal.sksl");

  private static final List<String> REQUESTS =
      List.of("hover", "completion", "signatureHelp", "hover", "documentHighlight");

  private final Gson gson = new Gson();
  private final ByteArrayOutputStream script = new ByteArrayOutputStream();
  private int id;

  private Rehearsal() {}

  public static String shader(String name) {
    return Resources.text(Rehearsal.class, name);
  }

  /** Plays the given number of keystrokes in each shader, and returns when they are answered. */
  public static void play(int keystrokes) {
    Rehearsal rehearsal = new Rehearsal();
    rehearsal.request("initialize", Map.of("capabilities", Map.of()));
    rehearsal.send(Map.of("method", "initialized", "params", Map.of()));
    SHADERS.forEach(name -> rehearsal.type(name, keystrokes));
    Server.serve(
        new ByteArrayInputStream(rehearsal.script.toByteArray()),
        OutputStream.nullOutputStream(),
        () -> {});
  }

  /** Takes a character out and puts it back, all over a shader, and asks about each place. */
  private void type(String name, int keystrokes) {
    Lines lines = Lines.of(shader(name));
    String uri = "file:///" + name;
    send(
        Map.of(
            "method",
            "textDocument/didOpen",
            "params",
            Map.of(
                "textDocument",
                Map.of("uri", uri, "languageId", "", "version", 0, "text", lines.text()))));
    Random random = new Random(0);
    for (int version = 1; version < keystrokes; version += 2) {
      int offset = random.nextInt(lines.text().length() - 1);
      var start = Encoding.UTF_16.position(lines, offset);
      change(uri, version, Encoding.UTF_16.range(lines, new Span(offset, offset + 1)), "");
      request(
          "textDocument/" + REQUESTS.get(random.nextInt(REQUESTS.size())),
          Map.of("textDocument", Map.of("uri", uri), "position", start));
      change(
          uri,
          version + 1,
          Encoding.UTF_16.range(lines, Span.at(offset)),
          lines.text().substring(offset, offset + 1));
      request("textDocument/diagnostic", Map.of("textDocument", Map.of("uri", uri)));
    }
    request("textDocument/semanticTokens/full", Map.of("textDocument", Map.of("uri", uri)));
  }

  private void change(String uri, int version, Object range, String text) {
    var params =
        Map.of(
            "textDocument",
            Map.of("uri", uri, "version", version),
            "contentChanges",
            List.of(Map.of("range", range, "text", text)));
    send(Map.of("method", "textDocument/didChange", "params", params));
  }

  private void request(String method, Object params) {
    send(Map.of("id", id++, "method", method, "params", params));
  }

  private void send(Map<String, Object> message) {
    JsonObject json = gson.toJsonTree(message).getAsJsonObject();
    json.addProperty("jsonrpc", "2.0");
    byte[] body = json.toString().getBytes(StandardCharsets.UTF_8);
    script.writeBytes(
        ("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
    script.writeBytes(body);
  }
}
