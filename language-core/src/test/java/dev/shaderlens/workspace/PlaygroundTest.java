package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Project;
import dev.shaderlens.text.Edit;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code as it is pasted from playgrounds checks, and draws what it draws there. */
class PlaygroundTest {
  private static final Emulator EMULATOR = new Emulator();

  @TempDir Path folder;

  /** The top left pixel of the last of some frames, as ABGR. */
  private int draw(String name, String source, int frames) {
    Project project = new Project(folder);
    project.assertErrors(name, source);
    Scene scene = new Scene(project.programs(name).getFirst().analysis(), Settings.DEFAULT);
    Picture picture = new Picture(4, 4);
    for (int frame = 0; frame < frames; frame++) {
      scene.draw(EMULATOR, Inputs.DEFAULT.at(0.2, frame), picture, new Control());
    }
    return picture.pixels()[0];
  }

  @Test
  void computeToysRunsItsPassesInOrderAndKeepsTheirMemory() {
    String toy =
        """
        #define STEP 0.125
        #storage totals array<atomic<u32>, 2>
        #dispatch_once start
        #workgroup_count start 1 1 1
        @compute @workgroup_size(1) fn start() { atomicAdd(&totals[0], 1u); }
        #dispatch_count grow 2
        @compute @workgroup_size(4, 4) fn grow(@builtin(global_invocation_id) id: uint3) {
          passStore(1, int2(id.xy), passLoad(1, int2(id.xy), 0) + STEP * float(dispatch.id));
        }
        @compute @workgroup_size(16, 16) fn main_image(@builtin(global_invocation_id) id: vec3u) {
          let once = float(atomicLoad(&totals[0]) == 1u && !keyDown(32u));
          textureStore(screen, id.xy, float4(passLoad(1, int2(id.xy), 0).r, once, time.elapsed + 0 * custom.gain, 1));
        }
        """;
    // Linear 0.5, 1 and 0.2 are 188, 255 and 124 in sRGB.
    assertEquals(0xff7cffbc, draw("toy.wgsl", toy, 4));
  }

  @Test
  void shadertoyStyleHasItsOriginAtTheBottom() {
    String source =
        "fn shader_main(frag_coord: vec2f) -> vec4f { return vec4f(floor(frag_coord) /"
            + " (i_resolution.xy - 1), i_time, 1); }";
    assertEquals(0xff33ff00, draw("toy.wgsl", source, 1));
  }

  @Test
  void skiasSiteDeclaresOnlyWhatIsMissing() {
    assertEquals(
        0xff0033ff,
        draw(
            "site.sksl",
            "uniform float iTime;⏎half4 main(float2 fragCoord) { return half4(iResolution.x / 4,"
                + " iTime, 0, 1); }",
            1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          own.sksl ¦ uniform half gain;⏎half4 main(float2 fragCoord) { return half4(gain * «iTime»); }
          own.agsl ¦ half4 main(float2 fragCoord) { return half4(«iTime»); }
          own.wgsl ¦ enable f16;⏎@fragment fn f() -> @location(0) vec4f { return vec4f(«i_time»); }
          """)
  void anotherFileGetsTheErrorWithAFixThatDeclaresTheName(String name, String source) {
    Project project = new Project(folder);
    Diagnostic error = project.assertErrors(name, source).getFirst();
    project.assertErrors(
        name, Edit.apply(Marked.of(source).text(), error.fixes().getFirst().edits()));
  }
}
