package dev.shaderlens.emulator.kernel;

import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a kernel computes, with no word of registers or literals, so that one kernel serves every
 * piece of every shader that has the same shape. Nodes refer to earlier nodes by their position.
 */
public record Shape(List<Node> nodes) {
  /**
   * Large kernels keep more in the processor's registers. But the JIT's time grows faster than
   * their size, and it ignores a method of over 8,000 bytes, which one of this weight stays under.
   */
  private static final int MAX_WEIGHT = 380;

  /** The processor overlaps the passes of a loop up to about this weight, which hides latency. */
  private static final int SHORT_WEIGHT = 150;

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

  /** Whether one kernel should do all this. If not, it is for the caller to divide the work. */
  public boolean fitsOneKernel() {
    return weight() <= MAX_WEIGHT;
  }

  /** Whether dividing this could not make it faster. */
  public boolean isShort() {
    return weight() <= SHORT_WEIGHT;
  }

  /** Roughly how many vector operations one pass of the loop takes, conversions included. */
  int weight() {
    List<Set<ClassDesc>> forms = new ArrayList<>();
    int weight = 0;
    for (Node node : nodes) {
      Snippet snippet =
          node instanceof Apply apply ? Snippet.of(apply.primitive()) : Snippet.named("load");
      forms.add(new HashSet<>(List.of(snippet.result())));
      if (node instanceof Apply(Primitive primitive, List<Integer> arguments)) {
        weight += primitive.weight();
        for (int i = 0; i < arguments.size(); i++) {
          weight += forms.get(arguments.get(i)).add(snippet.parameters().get(i)) ? 1 : 0;
        }
      } else {
        weight += 2;
      }
    }
    return weight;
  }
}
