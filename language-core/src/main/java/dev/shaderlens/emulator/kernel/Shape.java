package dev.shaderlens.emulator.kernel;

import java.util.List;

/**
 * What a kernel computes, with no word of registers or literals, so that one kernel serves every
 * piece of every shader that has the same shape. Nodes refer to earlier nodes by their position.
 */
public record Shape(List<Node> nodes) {
  /** One step of the loop's body. */
  public sealed interface Node {
    default int operandCount() {
      return switch (this) {
        case Apply _ -> 0;
        case Load(Stride stride) -> stride == Stride.EITHER ? 2 : 1;
        case Store(int _, Stride stride) -> stride == Stride.EITHER ? 2 : 1;
      };
    }
  }

  /** Reads the register that the next operand names. */
  public record Load(Stride stride) implements Node {}

  /** Computes. */
  public record Apply(Primitive primitive, List<Integer> arguments) implements Node {}

  /** Writes the register that the next operand names. */
  public record Store(int node, Stride stride) implements Node {}

  /** How a register's address follows the lane. */
  public enum Stride {
    /** The register has a vector for each vector of lanes. */
    VARYING,
    /** The register has one vector, all of whose lanes are equal. */
    UNIFORM,
    /** A second operand says which: all ones for varying, zero for uniform. */
    EITHER
  }

  /** The length of the operand array that a kernel of this shape takes. */
  int operandCount() {
    return nodes.stream().mapToInt(Node::operandCount).sum();
  }

  /** Roughly how many vector instructions one pass of the loop takes. */
  int weight() {
    return nodes.stream()
        .mapToInt(node -> node instanceof Apply apply ? apply.primitive().weight() : 1)
        .sum();
  }
}
