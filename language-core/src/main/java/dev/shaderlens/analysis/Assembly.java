package dev.shaderlens.analysis;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Puts a file's checked declarations in their places, and turns their findings into diagnostics.
 */
public final class Assembly {
  private final Lines lines;
  private final ToIntFunction<String> declarationOf;
  private final List<Placed> placed = new ArrayList<>();
  private final Map<List<Object>, Diagnostic> diagnostics = new LinkedHashMap<>();
  private int errors;
  private int milder;

  /**
   * Places the declarations, with their own findings.
   *
   * @param declarationOf the index of the declaration that an anchor names
   */
  public Assembly(
      Lines lines, List<Declaration> declarations, ToIntFunction<String> declarationOf) {
    this.lines = lines;
    this.declarationOf = declarationOf;
    int start = 0;
    for (Declaration declaration : declarations) {
      placed.add(new Placed(start, declaration));
      start += declaration.text().length();
    }
    for (int i = 0; i < declarations.size(); i++) {
      for (Finding finding : declarations.get(i).findings()) {
        add(i, finding);
      }
    }
  }

  /** Adds a finding whose spans are relative to a declaration. Repeats are dropped. */
  public void add(int declaration, Finding finding) {
    int count = finding.severity() == Severity.ERROR ? ++errors : ++milder;
    if (count > Limits.DIAGNOSTICS) {
      return;
    }
    Diagnostic diagnostic =
        finding.resolve(
            place -> locate(placed.get(declaration), place),
            text -> text.replace("\n", lines.terminator()));
    diagnostics.putIfAbsent(List.of(diagnostic.span(), diagnostic.message()), diagnostic);
  }

  public Analysis finish(Language language, String kind, Object memory) {
    List<Diagnostic> sorted =
        diagnostics.values().stream()
            .sorted(Comparator.comparingInt(d -> d.span().start()))
            .toList();
    return new Analysis(
        language, kind, lines, Collections.unmodifiableList(placed), sorted, memory);
  }

  private Span locate(Placed from, Place place) {
    return switch (place) {
      case Span span -> from.absolute(span);
      case Place.Anchor anchor when anchor.equals(Place.FILE_START) ->
          Span.at(Lines.contentStart(lines.text()));
      // What the language declares has no place of its own.
      case Place.Anchor(String name, String _) when declarationOf.applyAsInt(name) < 0 ->
          Span.at(from.span().end());
      case Place.Anchor(String name, String mark) -> {
        Placed target = placed.get(declarationOf.applyAsInt(name));
        Span span = target.declaration().marks().get(mark);
        yield target.absolute(
            span != null
                ? span
                : target.declaration().global(name).map(Definition::name).orElse(Span.at(0)));
      }
    };
  }
}
