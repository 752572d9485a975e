package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A basic block.
 *
 * @param body all before the terminator but the merge instruction
 * @param merge the {@code OpLoopMerge} or {@code OpSelectionMerge}, if this block heads a construct
 */
public record Block(
    int label, List<Instruction> body, @Nullable Instruction merge, Instruction terminator) {
  public boolean isLoopHeader() {
    return merge != null && merge.op() == Op.LOOP_MERGE;
  }

  /** The block after the construct that this one heads, or 0. */
  public int mergeLabel() {
    return merge == null ? 0 : merge.operand(0);
  }

  /** The continue target of the loop that this block heads. */
  public int continueLabel() {
    return Objects.requireNonNull(merge).operand(1);
  }

  /** The source line in force where the block ends, or 0 if the block names none. */
  public int loopLine() {
    return body.reversed().stream()
        .filter(each -> each.op() == Op.LINE)
        .mapToInt(each -> each.operand(1))
        .findFirst()
        .orElse(0);
  }

  public List<Instruction> phis() {
    return body.stream().filter(each -> each.op() == Op.PHI).toList();
  }

  IntStream successors() {
    return switch (terminator.op()) {
      case BRANCH -> IntStream.of(terminator.operand(0));
      case BRANCH_CONDITIONAL -> IntStream.of(terminator.operand(1), terminator.operand(2));
      case SWITCH ->
          IntStream.range(0, terminator.count() / 2).map(i -> terminator.operand(2 * i + 1));
      default -> IntStream.empty();
    };
  }
}
