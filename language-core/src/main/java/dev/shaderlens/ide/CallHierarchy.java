package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which functions call which. */
public final class CallHierarchy {
  /** The function at the other end, and the calls, which are always in the caller. */
  public record Calls(Outline function, List<Span> sites) {}

  private CallHierarchy() {}

  public static Optional<Outline> functionAt(Analysis analysis, int offset) {
    return located(analysis, offset).map(function -> Outline.of(analysis, function, List.of()));
  }

  public static List<Calls> incoming(Analysis analysis, int offset) {
    Symbol callee = located(analysis, offset).map(Symbols.Located::symbol).orElse(null);
    if (callee == null) {
      return List.of();
    }
    return Symbols.all(analysis)
        .filter(caller -> caller.symbol() instanceof Symbol.Function)
        .flatMap(caller -> calls(analysis, caller, sites(caller.placed(), callee)))
        .toList();
  }

  public static List<Calls> outgoing(Analysis analysis, int offset) {
    Placed caller = located(analysis, offset).map(Symbols.Located::placed).orElse(null);
    if (caller == null) {
      return List.of();
    }
    return caller.declaration().references().stream()
        .sorted(Comparator.comparingInt(reference -> reference.span().start()))
        .map(Reference::symbol)
        .filter(Symbol.Function.class::isInstance)
        .distinct()
        .flatMap(callee -> Symbols.definition(analysis, caller, callee).stream())
        .flatMap(callee -> calls(analysis, callee, sites(caller, callee.symbol())))
        .toList();
  }

  private static Stream<Calls> calls(
      Analysis analysis, Symbols.Located function, List<Span> sites) {
    return sites.isEmpty()
        ? Stream.empty()
        : Stream.of(new Calls(Outline.of(analysis, function, List.of()), sites));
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
