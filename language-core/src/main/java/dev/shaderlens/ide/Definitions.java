package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the definitions of many names, without searching for any declaration's symbol twice. */
final class Definitions {
  /** A declaration's names by their start, and the definitions that have been found for them. */
  private record Index(
      NavigableMap<Integer, Reference> names, Map<Symbol, Optional<Symbols.Located>> found) {
    static Index of(Placed placed) {
      NavigableMap<Integer, Reference> names = new TreeMap<>();
      Symbols.names(placed.declaration())
          .forEach(name -> names.putIfAbsent(name.span().start(), name));
      return new Index(names, new HashMap<>());
    }

    Optional<Symbol> symbolAt(int offset) {
      return Optional.ofNullable(names.floorEntry(offset))
          .map(Map.Entry::getValue)
          .filter(name -> name.span().touches(offset))
          .map(Reference::symbol);
    }
  }

  private final Analysis analysis;
  private final Map<Integer, Index> byStart = new HashMap<>();
  private final Map<Symbol, Optional<Symbols.Located>> topLevel = new HashMap<>();

  Definitions(Analysis analysis) {
    this.analysis = analysis;
  }

  /** What {@link Symbols#definition(Analysis, int)} gives. */
  Optional<Symbols.Located> at(int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    Index index = byStart.computeIfAbsent(cursor.placed.start(), _ -> Index.of(cursor.placed));
    return index
        .symbolAt(cursor.at)
        .flatMap(symbol -> index.found.computeIfAbsent(symbol, _ -> search(cursor.placed, symbol)));
  }

  private Optional<Symbols.Located> search(Placed from, Symbol symbol) {
    return Symbols.isLocalTo(from, symbol)
        ? Symbols.definition(analysis, from, symbol)
        : topLevel.computeIfAbsent(symbol, _ -> Symbols.definition(analysis, from, symbol));
  }
}
