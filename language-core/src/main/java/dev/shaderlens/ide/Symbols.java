package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where symbols are declared and used. */
public final class Symbols {
  /** A definition in its declaration. */
  public record Located(Placed placed, Definition definition) {
    public Symbol symbol() {
      return definition.symbol();
    }

    public Span name() {
      return placed.absolute(definition.name());
    }

    public Span whole() {
      return placed.absolute(definition.whole());
    }
  }

  public enum Role {
    DECLARES,
    READS,
    WRITES
  }

  public record Occurrence(Span span, Role role) {}

  private Symbols() {}

  /** Where the name at an offset is declared. A function's body wins over its prototype. */
  public static Optional<Located> definition(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    return cursor.reference().flatMap(name -> definition(analysis, cursor.placed, name.symbol()));
  }

  static Optional<Located> definition(Analysis analysis, Placed from, Symbol symbol) {
    Located found = null;
    for (Placed placed : reach(analysis, from, symbol)) {
      for (Definition definition : placed.declaration().definitions()) {
        boolean better =
            found == null
                || (found.placed.declaration().items().isEmpty()
                    && symbol instanceof Symbol.Function);
        if (better && same(definition.symbol(), symbol)) {
          found = new Located(placed, definition);
        }
      }
    }
    return Optional.ofNullable(found);
  }

  /** Where the structure is declared that the name at an offset holds, points at or returns. */
  public static Optional<Located> typeDefinition(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    return cursor
        .reference()
        .flatMap(name -> structOf(typeOf(name.symbol())))
        .flatMap(struct ->
            definition(analysis, cursor.placed, new Symbol.TypeName(struct.name(), struct)));
  }

  /** Every place that names the symbol at an offset, in order. */
  public static List<Occurrence> occurrences(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    return cursor
        .reference()
        .map(name -> occurrences(analysis, cursor.placed, name.symbol()))
        .orElse(List.of());
  }

  private static List<Occurrence> occurrences(Analysis analysis, Placed from, Symbol symbol) {
    List<Occurrence> all = new ArrayList<>();
    for (Placed placed : reach(analysis, from, symbol)) {
      Declaration declaration = placed.declaration();
      Set<Span> uses = new HashSet<>();
      declaration.references().stream()
          .filter(r -> same(r.symbol(), symbol))
          .forEach(r -> uses.add(r.span()));
      for (Definition definition : declaration.definitions()) {
        if (same(definition.symbol(), symbol)) {
          all.add(new Occurrence(placed.absolute(definition.name()), Role.DECLARES));
          uses.remove(definition.name());
        }
      }
      Set<Integer> written = uses.isEmpty() ? Set.of() : writtenNameEnds(declaration);
      uses.forEach(use ->
          all.add(
              new Occurrence(
                  placed.absolute(use), written.contains(use.end()) ? Role.WRITES : Role.READS)));
    }
    all.sort(Comparator.comparingInt(occurrence -> occurrence.span.start()));
    return all;
  }

  /** Where the variables and members end that assignments write. */
  private static Set<Integer> writtenNameEnds(Declaration declaration) {
    Set<Integer> ends = new HashSet<>();
    declaration.forEachExpression(expression -> {
      if (expression.op() instanceof Op.Assign || expression.op() instanceof Op.Step) {
        for (Expr part = expression; !part.operands().isEmpty(); part = part.operand(0)) {
          ends.add(part.operand(0).span().end());
        }
      }
    });
    return ends;
  }

  /** Every definition of a file, in order. */
  static Stream<Located> all(Analysis analysis) {
    return analysis.declarations().stream()
        .flatMap(
            placed -> placed.declaration().definitions().stream().map(d -> new Located(placed, d)));
  }

  /** The names in a declaration that stand for something, declared or used. */
  static Stream<Reference> names(Declaration declaration) {
    return Stream.concat(
        declaration.definitions().stream().map(d -> new Reference(d.name(), d.symbol())),
        declaration.references().stream());
  }

  /** The type of a symbol's value, or of its result, without a reference around it. */
  static Type typeOf(Symbol symbol) {
    return switch (symbol) {
      case Symbol.Variable variable -> variable.type().loaded();
      case Symbol.Function function -> function.result();
      case Symbol.TypeName name -> name.type();
      case Symbol.Member member -> member.type();
      case Symbol.Predeclared _ -> Special.ERROR;
    };
  }

  static List<Symbol.Member> membersOf(StructType struct) {
    return IntStream.range(0, struct.partCount())
        .mapToObj(i -> new Symbol.Member(struct, i))
        .toList();
  }

  static Optional<StructType> structOf(Type type) {
    return switch (type) {
      case StructType struct -> Optional.of(struct);
      case Type.View view -> structOf(view.store());
      case Type.Array array -> structOf(array.element());
      default -> Optional.empty();
    };
  }

  private static List<Placed> reach(Analysis analysis, Placed from, Symbol symbol) {
    return isLocalTo(from, symbol) ? List.of(from) : analysis.declarations();
  }

  static boolean isLocalTo(Placed placed, Symbol symbol) {
    return symbol.isLocal()
        || placed.declaration().definitions().stream()
            .anyMatch(d -> d.scope() != null && d.symbol().equals(symbol));
  }

  /**
   * Top-level names are compared loosely, because users of a broken declaration see it differently.
   */
  static boolean same(Symbol first, Symbol second) {
    if (!first.name().equals(second.name())) {
      return false;
    }
    if (first instanceof Symbol.Member one && second instanceof Symbol.Member other) {
      return one.owner().name().equals(other.owner().name());
    }
    if (first instanceof Symbol.Function one && second instanceof Symbol.Function other) {
      return one.isSameOverloadAs(other);
    }
    return isTopLevel(first) ? isTopLevel(second) : first.equals(second);
  }

  private static boolean isTopLevel(Symbol symbol) {
    return !(symbol.isLocal()
        || symbol instanceof Symbol.Member
        || symbol instanceof Symbol.Predeclared);
  }
}
