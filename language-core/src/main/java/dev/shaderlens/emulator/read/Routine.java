package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;

/** A function of a module. */
public record Routine(int id, List<Integer> parameters, SequencedMap<Integer, Block> blocks) {
  private static final Set<Op> TERMINATORS =
      EnumSet.of(
          Op.BRANCH,
          Op.BRANCH_CONDITIONAL,
          Op.SWITCH,
          Op.KILL,
          Op.TERMINATE_INVOCATION,
          Op.RETURN,
          Op.RETURN_VALUE,
          Op.UNREACHABLE);

  /** Reads the instructions between {@code OpFunction} and {@code OpFunctionEnd}. */
  static Routine read(int id, Iterator<Instruction> instructions) {
    List<Integer> parameters = new ArrayList<>();
    SequencedMap<Integer, Block> blocks = new LinkedHashMap<>();
    List<Instruction> body = new ArrayList<>();
    Instruction merge = null;
    int label = 0;
    while (instructions.hasNext()) {
      Instruction next = instructions.next();
      if (next.op() == Op.FUNCTION_END && !blocks.isEmpty()) {
        return new Routine(id, parameters, blocks);
      } else if (next.op() == Op.FUNCTION_PARAMETER) {
        parameters.add(next.result());
      } else if (next.op() == Op.LABEL) {
        label = next.result();
      } else if (next.op() == Op.LOOP_MERGE || next.op() == Op.SELECTION_MERGE) {
        merge = next;
      } else if (TERMINATORS.contains(next.op())) {
        blocks.put(label, new Block(label, body, merge, next));
        body = new ArrayList<>();
        merge = null;
      } else {
        body.add(next);
      }
    }
    throw new InvalidSpirvException("a SPIR-V function has no body or no end");
  }

  public Block entry() {
    return blocks.firstEntry().getValue();
  }

  public Block block(int label) {
    return SpirvModule.known(Optional.ofNullable(blocks.get(label)), "branch target");
  }

  Stream<Instruction> instructions() {
    return blocks.values().stream().flatMap(block -> block.body().stream());
  }
}
