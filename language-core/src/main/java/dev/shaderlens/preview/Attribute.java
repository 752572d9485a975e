package dev.shaderlens.preview;

import dev.shaderlens.emulator.Screen;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Variable;
import java.util.List;
import java.util.Locale;

/** What an input with a location is taken for, from its name and type. */
enum Attribute {
  POSITION,
  NORMAL,
  TANGENT,
  UV,
  COLOR,
  /** Something that multiplies, and so is best left at one. */
  FACTOR,
  OTHER;

  static Attribute of(Variable input) {
    String name = input.name().toLowerCase(Locale.ROOT);
    int size = IrBuilder.width(input.type());
    if (input.type().scalar() == null || !IrBuilder.scalar(input.address()).isFloat()) {
      return OTHER;
    }
    if (size == 1 || name.matches(".*(scale|weight|size).*")) {
      return FACTOR;
    }
    if (name.matches(".*(uv|tex|coord).*")) {
      return UV;
    }
    if (name.contains("pos")) {
      return POSITION;
    }
    if (size == 2) {
      return UV;
    }
    return name.contains("norm") ? NORMAL : name.contains("tang") ? TANGENT : COLOR;
  }

  /**
   * Values for a fragment input where there is no vertex stage: those of a quad that fills the
   * screen.
   */
  List<Screen.Gradient> acrossScreen(int size) {
    Screen.Gradient zero = Screen.Gradient.constant(0);
    Screen.Gradient one = Screen.Gradient.constant(1);
    List<Screen.Gradient> all =
        switch (this) {
          case UV, POSITION -> List.of(Screen.Gradient.U, Screen.Gradient.V, zero, one);
          case COLOR -> List.of(Screen.Gradient.U, Screen.Gradient.V, one, one);
          case NORMAL -> List.of(zero, zero, one, zero);
          case TANGENT -> List.of(one, zero, zero, one);
          case FACTOR -> List.of(one, one, one, one);
          case OTHER -> List.of(zero, zero, zero, zero);
        };
    return all.subList(0, Math.min(size, all.size()));
  }
}
