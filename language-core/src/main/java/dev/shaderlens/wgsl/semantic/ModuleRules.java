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
    dependencies.findings().forEach(found -> add(found.getKey(), found.getValue()));
    List<Symbol> symbols = new ArrayList<>(checked.size());
    List<Parsed<Unit>> damaged = new ArrayList<>();
    Map<Integer, String> ids = new HashMap<>();
    boolean declared = false;
    boolean hasEntryPoint = false;
    for (int i = 0; i < checked.size(); i++) {
      Unit unit = file.get(i).syntax();
      Export export = checked.get(i).export();
      Symbol symbol = export == null ? null : export.symbol();
      if (unit != null && unit.node() instanceof TopLevel.Directive late && declared) {
        add(i, WgslProblem.LATE_DIRECTIVE.at(late.span()));
      }
      // A lone semicolon is an empty declaration.
      declared |=
          unit == null ? !file.get(i).isDamaged() : !(unit.node() instanceof TopLevel.Directive);
      if (symbol != null) {
        symbols.add(symbol);
        hasEntryPoint |= symbol instanceof Symbol.Function function && function.stage() != null;
        checkId(i, symbol, ids);
      }
      if (file.get(i).isDamaged()) {
        damaged.add(file.get(i));
      }
    }
    int advised = 0;
    for (int i = 0; i < checked.size(); i++) {
      Checked one = checked.get(i);
      for (LateFinding late : one.late()) {
        Finding finding = late.complete(advised++ < MOST_ADVISED ? symbols : List.of());
        if (!mayBeDeclaredInDamage(finding, file.get(i), damaged)) {
          add(i, finding);
        }
      }
      if (hasEntryPoint
          && damaged.isEmpty()
          && one.unusedHint() != null
          && !dependencies.isUsed(i)) {
        add(i, one.unusedHint());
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
