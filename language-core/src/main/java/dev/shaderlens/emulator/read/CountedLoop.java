package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * A {@code for} loop that only its test can end, and whose body reads its counter. Unrolling one
 * turns indices into constants, and lets iterations share work; unrolling others gains nothing.
 *
 * @param step the continue construct, which can be run without the body and writes only counters
 * @param counters the pointers that the step stores to
 */
public record CountedLoop(Block step, Set<Integer> counters) {
  /**
   * @param blocks those of the loop
   * @param usedInStep whether the continue target mentions an id
   */
  static Optional<CountedLoop> find(
      Block step, Collection<Block> blocks, LoopCondition test, IntPredicate usedInStep) {
    Block header = test.blocks().getFirst();
    List<Instruction> body =
        blocks.stream()
            .filter(block -> block.label() != step.label() && !test.blocks().contains(block))
            .flatMap(block -> block.body().stream())
            .toList();
    Set<Integer> counters =
        step.body().stream()
            .filter(each -> each.op() == Op.STORE)
            .map(store -> store.operand(0))
            .collect(Collectors.toUnmodifiableSet());
    boolean stepsAlone =
        step.successors().allMatch(label -> label == header.label())
            && step.body().stream()
                .allMatch(each ->
                    each.op() == Op.STORE
                        || (LoopCondition.hasNoEffect(each) && !counters.contains(each.result())))
            && body.stream()
                .mapToInt(Instruction::result)
                .filter(id -> id != 0)
                .noneMatch(usedInStep);
    long exits =
        blocks.stream()
            .filter(block ->
                block.successors().findAny().isEmpty()
                    || block.successors().anyMatch(label -> label == header.mergeLabel()))
            .count();
    boolean readsCounter =
        body.stream().anyMatch(each -> each.op() == Op.LOAD && counters.contains(each.operand(0)));
    return stepsAlone && exits == 1 && readsCounter
        ? Optional.of(new CountedLoop(step, counters))
        : Optional.empty();
  }
}
