package dev.shaderlens.sksl.semantic;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Declarations as SkSL writes them. */
public final class Notation {
  private static final List<String> QUALIFIERS =
      List.of(
          "flat",
          "noperspective",
          "const",
          "uniform",
          "in",
          "out",
          "readonly",
          "writeonly",
          "buffer",
          "workgroup",
          "pixel_local");

  private Notation() {}

  public static String declare(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable variable ->
          qualifiers(variable) + typed(variable.type().loaded(), variable.name());
      case Symbol.Function function ->
          typed(function.result(), function.name())
              + function.parameters().stream()
                  .map(Notation::declare)
                  .collect(Collectors.joining(", ", "(", ")"));
      case Symbol.TypeName struct -> "struct " + struct.name();
      case Symbol.Member member -> typed(member.type(), member.name());
      case Symbol.Predeclared _ -> symbol.name();
    };
  }

  private static String qualifiers(Symbol.Variable variable) {
    Set<String> present =
        variable.type().loaded() instanceof TextureType
            ? Set.of()
            : variable.decorations().qualifiers();
    String words =
        QUALIFIERS.stream()
            .filter(present::contains)
            .map(word -> word + " ")
            .collect(Collectors.joining());
    return (present.contains("color") ? "layout(color) " : "") + words.replace("in out ", "inout ");
  }

  private static String typed(Type type, String name) {
    String element = SkslTypes.spell(Types.element(type));
    return (element + " " + name).strip() + SkslTypes.spell(type).substring(element.length());
  }
}
