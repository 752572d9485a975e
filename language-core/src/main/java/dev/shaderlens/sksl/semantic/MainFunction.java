package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.List;

/** The {@code main} that each kind of program needs. */
final class MainFunction {
  private MainFunction() {}

  static String signature(ProgramKind kind) {
    return switch (kind) {
      case SHADER -> "`half4 main(float2 coords)`";
      case COLOR_FILTER -> "`half4 main(half4 color)`";
      case BLENDER -> "`half4 main(half4 src, half4 dst)`";
      case FRAGMENT -> "`main()` or `main(float2 coords)`";
      case VERTEX, COMPUTE -> "`void main()`";
    };
  }

  /** What messages call a kind of program. */
  static String owner(ProgramKind kind) {
    return kind == ProgramKind.COLOR_FILTER
        ? "colour filter"
        : kind.isRuntimeEffect() ? kind.toString() : kind + " program";
  }

  static boolean fits(ProgramKind kind, Symbol.Function main) {
    List<Type> parameters = Global.Signature.of(main).parameters();
    boolean coordinates = parameters.equals(List.of(new Type.Vector(Scalar.F32, 2)));
    boolean colors = isColor(main.result()) && parameters.stream().allMatch(MainFunction::isColor);
    return main.parameters().stream().allMatch(each -> each.decorations().qualifiers().isEmpty())
        && switch (kind) {
          case SHADER -> isColor(main.result()) && coordinates;
          case COLOR_FILTER -> colors && parameters.size() == 1;
          case BLENDER -> colors && parameters.size() == 2;
          case FRAGMENT -> parameters.isEmpty() || coordinates;
          case VERTEX, COMPUTE -> parameters.isEmpty() && main.result() == Special.VOID;
        };
  }

  private static boolean isColor(Type type) {
    return type instanceof Type.Vector vector && vector.size() == 4 && vector.element().isFloat();
  }
}
