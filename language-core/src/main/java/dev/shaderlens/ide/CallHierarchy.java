package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which functions call which. */
public final class CallHierarchy {
  /** The function at the other end, and the calls, which are always in the caller. */
  public record Calls(Outline function, List<Span> sites) {}

  private CallHierarchy() {}

  public static Optional<Outline> functionAt(Analysis analysis, int offset) {
    return located(analysis, offset).map(function -> Outline.of(analysis, function, List.of()));
  }

  public static List<Calls> incoming(Analysis analysis, int offset) {
    List<Calls> all = new ArrayList<>();
    for (Symbols.Located callee : located(analysis, offset).stream().toList()) {
      for (Placed placed : analysis.declarations()) {
        List<Span> sites = sites(placed, callee.symbol());
        placed.declaration().definitions().stream()
            .filter(d -> d.symbol() instanceof Symbol.Function && !sites.isEmpty())
            .forEach(
                d ->
                    all.add(
                        new Calls(
                            Outline.of(analysis, new Symbols.Located(placed, d), List.of()),
                            sites)));
      }
    }
    return all;
  }

  public static List<Calls> outgoing(Analysis analysis, int offset) {
    return located(analysis, offset).map(Symbols.Located::placed).stream()
        .flatMap(
            caller ->
                caller.declaration().references().stream()
                    .sorted(Comparator.comparingInt(reference -> reference.span().start()))
                    .map(Reference::symbol)
                    .filter(Symbol.Function.class::isInstance)
                    .distinct()
                    .flatMap(callee -> Symbols.definition(analysis, caller, callee).stream())
                    .map(
                        callee ->
                            new Calls(
                                Outline.of(analysis, callee, List.of()),
                                sites(caller, callee.symbol()))))
        .toList();
  }

  private static Optional<Symbols.Located> located(Analysis analysis, int offset) {
    return Symbols.definition(analysis, offset)
        .filter(found -> found.symbol() instanceof Symbol.Function);
  }

  private static List<Span> sites(Placed caller, Symbol callee) {
    return caller.declaration().references().stream()
        .filter(reference -> Symbols.same(reference.symbol(), callee))
        .map(reference -> caller.absolute(reference.span()))
        .sorted(Comparator.comparingInt(Span::start))
        .toList();
  }
}
