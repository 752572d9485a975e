package dev.shaderlens.wgsl;

import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.Locale;
import java.util.stream.Collectors;

/** Declarations as WGSL writes them. */
final class Notation {
  private Notation() {}

  static String declare(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable variable -> prefix(variable) + variable.name() + ": " + variable.type();
      case Symbol.Function function ->
          (function.stage() == null ? "" : "@" + function.stage() + " ")
              + function.parameters().stream()
                  .map(Notation::declare)
                  .collect(Collectors.joining(", ", "fn " + function.name() + "(", ")"))
              + (function.result() == Special.VOID ? "" : " -> " + function.result());
      case Symbol.TypeName(String name, StructType struct) when struct.name().equals(name) ->
          "struct " + name;
      case Symbol.TypeName(String name, Type type) -> "alias " + name + " = " + type;
      case Symbol.Member member -> member.name() + ": " + member.type();
      case Symbol.Predeclared(Word.Category category, String name) ->
          (category == Word.Category.ATTRIBUTE ? "@" : "") + name;
    };
  }

  private static String prefix(Symbol.Variable variable) {
    if (variable.kind() == Symbol.Variable.Kind.PARAMETER) {
      return "";
    }
    Decorations.Binding binding = variable.decorations().binding();
    String template =
        variable.type() instanceof Type.Reference(AddressSpace space, Type _, Access access)
                && space != AddressSpace.FUNCTION
                && space != AddressSpace.HANDLE
            ? "<" + space + (space == AddressSpace.STORAGE ? ", " + access : "") + ">"
            : "";
    return (binding == null
            ? ""
            : "@group(" + binding.group() + ") @binding(" + binding.binding() + ") ")
        + variable.kind().name().toLowerCase(Locale.ROOT)
        + template
        + " ";
  }
}
