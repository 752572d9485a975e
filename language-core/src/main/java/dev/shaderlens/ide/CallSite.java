package dev.shaderlens.ide;

import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Enclosure;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The call whose arguments are being typed. It is found from tokens, because it may not parse yet.
 *
 * @param callees what the name may stand for; none if it is built in
 * @param arguments the types of the finished arguments
 * @param receivers 1 if a first argument stands before a dot, and otherwise 0
 */
record CallSite(String name, List<Symbols.Located> callees, List<Type> arguments, int receivers) {
  static Optional<CallSite> around(Cursor cursor, List<Token> tokens) {
    Optional<Enclosure> enclosure = Enclosure.before(tokens, tokens.size());
    while (enclosure.isPresent() && !tokens.get(enclosure.get().open()).is("{")) {
      int open = enclosure.get().open();
      int name = nameBefore(tokens, open);
      if (name >= 0) {
        return of(cursor, tokens, name, enclosure.get());
      }
      enclosure = Enclosure.before(tokens, open);
    }
    return Optional.empty();
  }

  private static int nameBefore(List<Token> tokens, int open) {
    if (open == 0 || !tokens.get(open).is("(")) {
      return -1;
    }
    int name = open - 1;
    if (tokens.get(name).kind() == Token.Kind.TEMPLATE_CLOSE) {
      name = Enclosure.before(tokens, name).map(template -> template.open() - 1).orElse(-1);
    }
    return name >= 0 && tokens.get(name).kind() == Token.Kind.NAME ? name : -1;
  }

  private static Optional<CallSite> of(
      Cursor cursor, List<Token> tokens, int index, Enclosure enclosure) {
    Token name = tokens.get(index);
    boolean declares =
        cursor.declaration().definitions().stream().anyMatch(d -> d.name().equals(name.span()));
    if (declares || (index > 0 && tokens.get(index - 1).is("@"))) {
      return Optional.empty();
    }
    int receivers = index > 1 && tokens.get(index - 1).is(".") ? 1 : 0;
    List<Type> arguments =
        Stream.concat(Stream.of(index - 1).limit(receivers), enclosure.commas().stream())
            .map(after -> cursor.typeEndingWith(tokens.get(after - 1)))
            .toList();
    var callees =
        cursor.visible().stream().filter(located -> name.is(located.symbol().name())).toList();
    return Optional.of(new CallSite(name.text(), callees, arguments, receivers));
  }

  /** What a symbol takes when it is called: a function's parameters, or a structure's members. */
  static List<? extends Symbol> parametersOf(Symbol callee) {
    return switch (callee) {
      case Symbol.Function function -> function.parameters();
      case Symbol.TypeName(var _, StructType struct) -> Symbols.membersOf(struct);
      default -> List.of();
    };
  }

  /** The type of the argument being typed. A built-in most often wants one like the last. */
  Type parameterType() {
    if (callees.isEmpty()) {
      return arguments.isEmpty() ? Special.ERROR : arguments.getLast();
    }
    List<? extends Symbol> parameters = parametersOf(callees.getFirst().symbol());
    return arguments.size() < parameters.size()
        ? Symbols.typeOf(parameters.get(arguments.size()))
        : Special.ERROR;
  }
}
