package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Special;

/**
 * All that other declarations can know about one. They are checked again only when this changes.
 *
 * @param symbol of the error type if the declaration is too broken to say what it is
 * @param effects what calling a function does, its callees included
 */
record Export(Symbol symbol, Effects effects, Uniformity.Summary uniformity) {
  static Export of(Symbol symbol) {
    return new Export(symbol, Effects.NONE, Uniformity.Summary.NONE);
  }

  /** A name that may be used in any way without an error. */
  static Export broken(String name) {
    return of(
        new Symbol.Variable(
            name,
            Symbol.Variable.Kind.CONST,
            Special.ERROR,
            null,
            Symbol.Variable.GLOBAL,
            Decorations.NONE));
  }
}
