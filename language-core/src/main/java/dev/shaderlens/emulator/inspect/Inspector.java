package dev.shaderlens.emulator.inspect;

import dev.shaderlens.emulator.Shader;
import java.util.function.Consumer;

/** Variants of a fragment shader that reveal its workings. They can be drawn like any shader. */
public final class Inspector {
  private Inspector() {}

  /**
   * Records what a shader does at one pixel. Where triangles overlap, that is the nearest.
   *
   * @param draw draws with the shader that it is given; drawing only that pixel is enough
   */
  public static Trace trace(Shader shader, int x, int y, Consumer<Shader> draw) {
    Recording recording = new Recording();
    draw.accept(shader.probedBy(() -> new TraceProbe(x, y, recording)));
    return recording.nearest();
  }

  /**
   * Draws the last value that a name was given on a line, in place of the first output. A scalar is
   * grey, a vector is red, green and blue, and integers run from 0 to 255. Pixels that never get
   * there are transparent.
   */
  public static Shader showing(Shader shader, int line, String name) {
    return shader.probedBy(() -> new ValueProbe(line, name));
  }

  /**
   * Draws to an {@code R32UINT} target the line that first produced a NaN or an infinity at each
   * pixel, or 0 if none did.
   */
  public static Shader findingNonFinite(Shader shader) {
    return shader.probedBy(NonFiniteProbe::new);
  }
}
