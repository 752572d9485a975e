package dev.shaderlens.ir;

import dev.shaderlens.constant.Operator;
import java.util.List;

/** What a {@link Statement.Apply} does with its operands. */
public sealed interface Operation
    permits Opcode,
        TextureAccess,
        Operation.Arithmetic,
        Operation.Extract,
        Operation.Swizzle,
        Operation.Call {
  /** Whether more comes of it than a result, or the result depends on where it is computed. */
  default boolean isOrdered() {
    return false;
  }

  /**
   * An operator on one or two scalars or vectors of the same size, by component. The divisor of
   * integers is safe, and a shift is shorter than the type.
   */
  record Arithmetic(Operator operator) implements Operation {}

  /** A component, column, element or member of a value. */
  record Extract(int index) implements Operation {}

  /** Two or more components of a vector. */
  record Swizzle(List<Integer> components) implements Operation {}

  record Call(Procedure callee) implements Operation {
    @Override
    public boolean isOrdered() {
      return callee.isOrdered();
    }
  }
}
