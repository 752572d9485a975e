package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.type.Stage;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an SkSL program is for. It decides the rules and the built-ins. */
public enum ProgramKind {
  SHADER("shader", Stage.FRAGMENT),
  COLOR_FILTER("colorFilter", Stage.FRAGMENT),
  BLENDER("blender", Stage.FRAGMENT),
  FRAGMENT("fragment", Stage.FRAGMENT),
  VERTEX("vertex", Stage.VERTEX),
  COMPUTE("compute", Stage.COMPUTE);

  private final String spelling;
  private final Stage stage;

  ProgramKind(String spelling, Stage stage) {
    this.spelling = spelling;
    this.stage = stage;
  }

  /** The kind of this name, in any letter case. */
  public static Optional<ProgramKind> named(@Nullable String name) {
    return Arrays.stream(values()).filter(kind -> kind.spelling.equalsIgnoreCase(name)).findFirst();
  }

  public boolean isRuntimeEffect() {
    return compareTo(BLENDER) <= 0;
  }

  /** The stage that {@code main} is compiled for. */
  public Stage stage() {
    return stage;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
