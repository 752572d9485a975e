package dev.shaderlens.preview;

import java.util.Locale;

/** What the fragment shader is drawn on. */
public enum Geometry {
  /** Every pixel, without the vertex shader. */
  SCREEN,
  /** Three vertices that the vertex shader places itself. */
  TRIANGLE,
  /** Four such vertices, as a strip. */
  STRIP,
  /** As many such vertices as the shader's tables hold, and at least six, as separate triangles. */
  TRIANGLES,
  QUAD,
  CUBE,
  SPHERE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
