package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Symbol;
import java.util.List;

/**
 * A finding whose advice depends on the whole module, such as "did you mean". It is completed on
 * every analysis, so that its declaration need not be checked again when others come and go.
 */
interface LateFinding {
  Finding complete(List<Symbol> module);
}
