package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A finding whose advice depends on the whole module, such as "did you mean". It is completed on
 * every analysis, so that its declaration need not be checked again when others come and go.
 */
interface LateFinding {
  Finding complete(List<Symbol> module);

  /** The lowest binding of a group that no variable has. */
  static int freeBinding(List<Symbol> module, int group) {
    Set<Decorations.Binding> taken = new HashSet<>();
    for (Symbol symbol : module) {
      if (symbol instanceof Symbol.Variable variable && variable.decorations().binding() != null) {
        taken.add(variable.decorations().binding());
      }
    }
    int binding = 0;
    while (taken.contains(new Decorations.Binding(group, binding))) {
      binding++;
    }
    return binding;
  }
}
