package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.spirv.BuiltIn;

/** One scalar of the inputs or outputs of a stage. */
public sealed interface Port {
  /** A component of a built-in value. */
  record Fixed(BuiltIn builtIn, int component) implements Port {}

  /** A component of a user's value. */
  record Located(int location, int component, SpirvType.Scalar type, Interpolation interpolation)
      implements Port {}

  /** How a fragment's input follows from the outputs of a triangle's vertices. */
  enum Interpolation {
    PERSPECTIVE,
    LINEAR,
    FLAT
  }
}
