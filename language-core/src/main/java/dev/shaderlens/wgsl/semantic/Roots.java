package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the variable or parameter that a pointer or reference leads to ("Root Identifier"). */
final class Roots {
  /** A root, and whether all of its memory is meant. */
  record Root(Symbol.Variable variable, boolean whole) {}

  private final Map<Integer, Root> ofLets = new HashMap<>();

  /** Notes a declaration, so that pointers held in a {@code let} can be followed. */
  void declare(Stmt.Declare declare) {
    if (declare.variable().type() instanceof Type.Pointer && declare.initializer() != null) {
      Root root = of(declare.initializer());
      if (root != null) {
        ofLets.put(declare.variable().local(), root);
      }
    }
  }

  /** Null in broken code. */
  @Nullable Root of(Expr view) {
    boolean whole = true;
    Expr at = view;
    for (; at.type() instanceof Type.View && !at.operands().isEmpty(); at = at.operand(0)) {
      whole &=
          switch (at.op()) {
            case Op.Swizzle swizzle ->
                swizzle.components().size() == at.operand(0).type().loaded().partCount();
            case Op.Plain plain -> plain != Op.Plain.INDEX;
            default -> false;
          };
    }
    if (!(at.op() instanceof Op.Name(Symbol.Variable variable))) {
      return null;
    }
    if (variable.kind() != Symbol.Variable.Kind.LET) {
      return new Root(variable, whole);
    }
    Root held = ofLets.get(variable.local());
    return held == null ? null : new Root(held.variable, held.whole && whole);
  }
}
