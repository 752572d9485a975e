package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A top-level name or a member, for the outline and for searching by name. */
public record Outline(
    String name, NameKind kind, String detail, Span whole, Span nameSpan, List<Outline> members) {
  public static List<Outline> of(Analysis analysis) {
    List<Outline> outline = new ArrayList<>();
    for (Placed placed : analysis.declarations()) {
      for (Definition definition : placed.declaration().definitions()) {
        if (definition.isGlobal()) {
          List<Outline> members = membersOf(definition.symbol().name(), placed, analysis);
          outline.add(of(analysis, new Symbols.Located(placed, definition), members));
        }
      }
    }
    return outline;
  }

  private static List<Outline> membersOf(String struct, Placed placed, Analysis analysis) {
    return placed.declaration().definitions().stream()
        .filter(
            d -> d.symbol() instanceof Symbol.Member member && member.owner().name().equals(struct))
        .map(d -> of(analysis, new Symbols.Located(placed, d), List.of()))
        .toList();
  }

  public static List<Outline> entryPoints(Analysis analysis) {
    return Symbols.all(analysis)
        .filter(located ->
            located.symbol() instanceof Symbol.Function function && function.stage() != null)
        .map(located -> of(analysis, located, List.of()))
        .toList();
  }

  static Outline of(Analysis analysis, Symbols.Located located, List<Outline> members) {
    Symbol symbol = located.symbol();
    Language language = analysis.language();
    String detail =
        symbol instanceof Symbol.Function
            ? language.declare(symbol)
            : members.isEmpty() ? language.spell(Symbols.typeOf(symbol)) : "";
    return new Outline(
        symbol.name(),
        NameKind.of(symbol),
        detail,
        located.whole().to(located.name()),
        located.name(),
        members);
  }
}
