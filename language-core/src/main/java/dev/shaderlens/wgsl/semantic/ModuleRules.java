package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Assembly;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.TopLevel;
import dev.shaderlens.wgsl.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The few rules that look at all declarations together. They run on every analysis. */
record ModuleRules(
    List<Parsed<Unit>> file, List<Checked> checked, Dependencies dependencies, Assembly assembly) {
  /** Advice that searches the module is given for the first declarations that need it. */
  private static final int MOST_ADVISED = 50;

  void check() {
    for (Dependencies.Located found : dependencies.findings()) {
      add(found.declaration(), found.finding());
    }
    checkDirectivesComeFirst();
    List<Symbol> symbols = new ArrayList<>(checked.size());
    List<Parsed<Unit>> damaged = new ArrayList<>();
    Map<Integer, String> ids = new HashMap<>();
    boolean hasEntryPoint = false;
    for (int i = 0; i < checked.size(); i++) {
      Export export = checked.get(i).export();
      if (export != null) {
        symbols.add(export.symbol());
        hasEntryPoint |=
            export.symbol() instanceof Symbol.Function function && function.stage() != null;
        checkId(i, export.symbol(), ids);
      }
      if (file.get(i).isDamaged()) {
        damaged.add(file.get(i));
      }
    }
    completeLateFindings(symbols, damaged);
    if (hasEntryPoint && damaged.isEmpty()) {
      hintAtUnused();
    }
  }

  private void checkDirectivesComeFirst() {
    boolean declared = false;
    for (int i = 0; i < file.size(); i++) {
      Unit unit = file.get(i).syntax();
      if (unit != null && unit.node() instanceof TopLevel.Directive directive) {
        if (declared) {
          add(i, WgslProblem.LATE_DIRECTIVE.at(directive.span()));
        }
      } else {
        // A lone semicolon has no syntax, but is an empty declaration.
        declared |= unit != null || !file.get(i).isDamaged();
      }
    }
  }

  private void completeLateFindings(List<Symbol> symbols, List<Parsed<Unit>> damaged) {
    int advised = 0;
    for (int i = 0; i < checked.size(); i++) {
      for (LateFinding late : checked.get(i).late()) {
        Finding finding = late.complete(advised++ < MOST_ADVISED ? symbols : List.of());
        if (!mayBeDeclaredInDamage(finding, file.get(i), damaged)) {
          add(i, finding);
        }
      }
    }
  }

  private void hintAtUnused() {
    for (int i = 0; i < checked.size(); i++) {
      Finding hint = checked.get(i).unusedHint();
      if (hint != null && !dependencies.isUsed(i)) {
        add(i, hint);
      }
    }
  }

  private void checkId(int declaration, Symbol symbol, Map<Integer, String> ids) {
    if (symbol instanceof Symbol.Variable variable && variable.decorations().id() != null) {
      String other = ids.putIfAbsent(variable.decorations().id(), variable.name());
      Span span = checked.get(declaration).declaration().marks().get("@id");
      if (other != null && span != null) {
        add(declaration, WgslProblem.DUPLICATE_ID.at(span, variable.decorations().id(), other));
      }
    }
  }

  /** A declaration that is half typed may be the one that an unknown name is meant to find. */
  private static boolean mayBeDeclaredInDamage(
      Finding finding, Parsed<Unit> user, List<Parsed<Unit>> damaged) {
    if (finding.problem() != CommonProblem.UNKNOWN_NAME) {
      return false;
    }
    String name = ((Span) finding.place()).in(user.text());
    return damaged.stream()
        .limit(MOST_ADVISED)
        .anyMatch(other -> lacksName(other) || other.mentions(name));
  }

  private static boolean lacksName(Parsed<Unit> parsed) {
    Name name = parsed.syntax() == null ? null : parsed.syntax().node().name();
    return name != null && name.text().isEmpty();
  }

  private void add(int declaration, Finding finding) {
    if (!file.get(declaration).followsFromDamage(finding)) {
      assembly.add(declaration, finding);
    }
  }
}
