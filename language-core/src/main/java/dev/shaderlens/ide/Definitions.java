package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.workspace.Program;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Finds the definitions of many names, and searches a file only once for each top-level symbol. */
final class Definitions {
  private final IdentityHashMap<Analysis, Map<Symbol, Optional<Symbols.Located>>> known =
      new IdentityHashMap<>();

  /** Where the name at an offset of a program's file is declared. */
  Optional<Symbols.Located> at(Program program, int offset) {
    OptionalInt place = program.offsetOf(program.file().uri(), offset);
    if (place.isEmpty()) {
      return Optional.empty();
    }
    Cursor cursor = new Cursor(program.analysis(), place.getAsInt());
    return cursor.reference().flatMap(name -> of(cursor, name.symbol()));
  }

  private Optional<Symbols.Located> of(Cursor cursor, Symbol symbol) {
    Function<Symbol, Optional<Symbols.Located>> search =
        _ -> Symbols.definition(cursor.analysis, cursor.placed, symbol);
    return Symbols.isLocalTo(cursor.placed, symbol)
        ? search.apply(symbol)
        : known
            .computeIfAbsent(cursor.analysis, _ -> new HashMap<>())
            .computeIfAbsent(symbol, search);
  }
}
