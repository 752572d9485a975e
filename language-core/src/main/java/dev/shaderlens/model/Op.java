package dev.shaderlens.model;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.intrinsic.Resolved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an {@link Expr} does with its operands. Operands are evaluated from left to right. */
public sealed interface Op {
  /** The operations that need no further data. */
  enum Plain implements Op {
    LITERAL,
    /** Reads the memory that a reference names. */
    LOAD,
    /** An implicit conversion of the operand to the expression's type. */
    CONVERT,
    ADDRESS_OF,
    DEREFERENCE,
    /** A part of a value or, through a reference, of memory: base and index. */
    INDEX,
    /** SkSL's {@code a ? b : c}. */
    CONDITIONAL,
    /** SkSL's comma. */
    SEQUENCE,
    /** SkSL's {@code ==} on whole vectors, matrices, arrays and structures: one {@code bool}. */
    ALL_EQUAL,
    ANY_UNEQUAL,
    INVALID
  }

  record Name(Symbol.Variable variable) implements Op {}

  record Member(int index) implements Op {}

  /**
   * Components of a vector, or in SkSL of a scalar. On a reference it gives a reference, which can
   * be loaded and assigned to even if it has several components.
   */
  record Swizzle(List<Integer> components) implements Op {
    /** SkSL's constant components, as in {@code color.rgb1}. */
    public static final int ZERO = -1;

    public static final int ONE = -2;
  }

  record Unary(Operator operator) implements Op {}

  /**
   * Works by component, spreading a scalar operand over a vector or matrix; {@code *} on a matrix
   * and a vector or matrix is the linear-algebra product.
   */
  record Binary(Operator operator) implements Op {}

  /**
   * Makes a value of the expression's type: its zero, a conversion, a splat, or the operands'
   * components in order. In SkSL, one scalar makes a diagonal matrix and one matrix is resized.
   *
   * @param resolved absent for arrays and structures
   */
  record Construct(@Nullable Resolved resolved) implements Op {}

  record Call(Symbol.Function function) implements Op {}

  /** A built-in function. An SkSL {@code out} argument is a reference, as it is in a call. */
  record Intrinsic(Resolved resolved) implements Op {}

  /**
   * Stores the second operand in the reference that is the first, combined with what is there if
   * there is an operator. Its type is void in WGSL, and that of the stored value in SkSL.
   */
  record Assign(@Nullable Operator operator) implements Op {}

  /** {@code ++} or {@code --} on a reference: the operator adds or subtracts. */
  record Step(Operator operator, boolean yieldsOldValue) implements Op {}
}
