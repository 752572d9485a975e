package dev.shaderlens.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a declaration adds to the program, and that lowering turns into code or data. */
public sealed interface Item {
  Symbol symbol();

  /**
   * A function with its body.
   *
   * @param workgroupSize one to three constant or override expressions, on a compute entry point
   */
  record Function(
      Symbol.Function symbol,
      Stmt.Block body,
      List<Expr> workgroupSize,
      @Nullable Expr subgroupSize)
      implements Item {}

  /** A variable, constant or override at the top level. */
  record Global(Symbol.Variable symbol, @Nullable Expr initializer) implements Item {}
}
