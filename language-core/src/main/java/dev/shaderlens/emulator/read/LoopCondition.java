package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Glsl;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The test at the top of a {@code for} or {@code while} loop. It has no effects, so it can be made
 * before the loop and at the bottom instead, which leaves the body in one piece.
 *
 * @param blocks from the header to the block that ends in the test
 * @param staysIf the value of the condition that keeps a lane in the loop
 */
public record LoopCondition(List<Block> blocks, boolean staysIf) {
  static Optional<LoopCondition> find(Routine routine, Block header, List<Integer> escaping) {
    List<Block> blocks = new ArrayList<>(List.of(header));
    while (blocks.getLast().terminator().op() == Op.BRANCH) {
      Block next = routine.block(blocks.getLast().terminator().operand(0));
      if (next.isLoopHeader()
          || next.label() == header.continueLabel()
          || next.label() == header.mergeLabel()) {
        return Optional.empty();
      }
      blocks.add(next);
    }
    Instruction test = blocks.getLast().terminator();
    boolean movable =
        test.op() == Op.BRANCH_CONDITIONAL
            && routine.block(header.mergeLabel()).phis().isEmpty()
            && blocks.stream()
                .flatMap(block -> block.body().stream())
                .allMatch(each -> hasNoEffect(each) && !escaping.contains(each.result()));
    if (movable
        && (leaves(routine, header, test.operand(1)) || leaves(routine, header, test.operand(2)))) {
      return Optional.of(new LoopCondition(blocks, leaves(routine, header, test.operand(2))));
    }
    return Optional.empty();
  }

  /** The id of the condition. */
  public int condition() {
    return blocks.getLast().terminator().operand(0);
  }

  private static boolean leaves(Routine routine, Block header, int label) {
    Block block = routine.block(label);
    return label == header.mergeLabel()
        || (block.terminator().op() == Op.BRANCH
            && block.terminator().operand(0) == header.mergeLabel()
            && block.body().stream().allMatch(each -> each.op() == Op.LINE));
  }

  static boolean hasNoEffect(Instruction instruction) {
    Op op = instruction.op();
    return switch (op) {
      case LINE, NO_LINE -> true;
      case PHI, FUNCTION_CALL -> false;
      case EXT_INST ->
          instruction.operand(1) != Glsl.MODF.code() && instruction.operand(1) != Glsl.FREXP.code();
      default ->
          op.shape() == Op.Shape.VALUE
              && !op.name().startsWith("ATOMIC")
              && !op.name().startsWith("GROUP");
    };
  }
}
