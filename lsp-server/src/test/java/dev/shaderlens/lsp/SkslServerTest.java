package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** SkSL through the real server process. */
class SkslServerTest {
  private static final String URI = "file:///shaders/fade.agsl";
  private static final String SHADER =
      """
      uniform shader image;
      half4 main(float2 p) {
        return image.eval(p) * smoothstep(0, 90, p.x);
      }
      """;

  @Test
  void checksEditsAndAnswersHoverAndCompletion() {
    try (Editor editor = new Editor()) {
      editor.open(URI, SHADER);
      assertEquals(0, editor.diagnostics(URI).size());
      String hover = editor.askAt("hover", URI, 2, 28, "").toString();
      assertTrue(
          hover.contains("float smoothstep(float edge0, float edge1, float x)")
              && hover.contains("S-curve"),
          hover);
      assertTrue(editor.askAt("hover", URI, 2, 16, "").toString().contains("Runs a child effect"));

      editor.edit(URI, "{start: {line: 2, character: 15}, end: {line: 2, character: 22}}", "");
      assertEquals(1, editor.diagnostics(URI).size());
      assertTrue(
          editor.askAt("completion", URI, 2, 15, "").toString().contains("\"label\":\"eval\""));

      editor.edit(
          URI, "{start: {line: 2, character: 15}, end: {line: 2, character: 15}}", "eval(p)");
      assertEquals(0, editor.diagnostics(URI).size());
    }
  }
}
