package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.inspect.Inspector;
import dev.shaderlens.emulator.inspect.Trace;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.type.TexelFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectorTest {
  private static final Emulator EMULATOR = new Emulator();
  private static final String SOURCE =
      """
      layout(location = 0) out vec4 color;
      void main() {
        int n = int(gl_FragCoord.x);
        float slope = dFdx(gl_FragCoord.x * 3.0);
        vec2 sum = vec2(0.0);
        for (int i = 0; i < n; i++) {
          if (i % 2 == 1) {
            sum.x += 0.25;
          }
        }
        if (n == 1) {
          sum.y = 1.0 / float(n - 1);
        }
        color = vec4(sqrt(2.5 - float(n)), sum, slope);
      }
      """;

  private static int[] draw(Shader shader, TexelFormat format, Screen screen) {
    Image target = Image.of(format, 6, 1);
    EMULATOR.drawScreen(shader, new Bindings(), screen, List.of(target), new Control());
    return target.buffer().words();
  }

  private static Trace trace(int x) {
    return Inspector.trace(
        Glslang.shader("frag", SOURCE),
        x,
        0,
        shader -> draw(shader, TexelFormat.RGBA8UNORM, Screen.whole(6, 1).within(x, 0, 1, 1)));
  }

  private static List<String> values(Trace trace, String name) {
    return trace.values().stream()
        .filter(value -> value.name().equals(name))
        .map(value -> value.line() + ": " + value.text())
        .toList();
  }

  @Test
  void aTraceFollowsOneLaneThroughBranchesAndLoops() {
    Trace trace = trace(5);
    assertEquals(List.of("5: (0.0, 0.0)", "8: (0.25, 0.0)", "8: (0.5, 0.0)"), values(trace, "sum"));
    assertEquals(List.of("6: 0", "6: 1", "6: 2", "6: 3", "6: 4", "6: 5"), values(trace, "i"));
    assertEquals(List.of("4: 3.0"), values(trace, "slope"));
    assertFalse(trace.linesReached().contains(12));
    assertTrue(trace(1).linesReached().contains(12));
    assertFalse(trace(1).linesReached().contains(8));
  }

  @Test
  void aValueIsDrawnWhereItsLineIsReached() {
    assertArrayEquals(
        new int[] {0, 0, 0xFF000040, 0xFF000040, 0xFF000080, 0xFF000080},
        draw(
            Inspector.showing(Glslang.shader("frag", SOURCE), 8, "sum"),
            TexelFormat.RGBA8UNORM,
            Screen.whole(6, 1)));
  }

  @Test
  void theFirstLineThatGoesWrongIsNamed() {
    assertArrayEquals(
        new int[] {0, 12, 0, 14, 14, 14},
        draw(
            Inspector.findingNonFinite(Glslang.shader("frag", SOURCE)),
            TexelFormat.R32UINT,
            Screen.whole(6, 1)));
  }
}
