package dev.shaderlens.lower;

import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Count;
import org.jspecify.annotations.Nullable;

/** What lowering leaves to each language. */
public interface LanguageLowering {
  /** Lowers a call of a built-in function, its arguments included. A void result is ignored. */
  Operand intrinsic(Expressions code, Expr call, Resolved resolved);

  /** The address, or the value, that a name of the top level or of the language stands for. */
  default Operand global(Expressions code, Symbol.Variable symbol) {
    return code.lowering().global(code, symbol);
  }

  /** The value of an expression, if it is known by now. Its spans are relative to {@code home}. */
  default @Nullable Value known(Expr expression, Placed home) {
    return expression.value();
  }

  /** The length of an array that a pipeline constant sets. */
  default int count(Count.Overridable count) {
    throw new IllegalStateException("this language has no overrides: " + count);
  }
}
