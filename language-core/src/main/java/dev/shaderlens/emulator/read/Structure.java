package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Glsl;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.spirv.StorageClass;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What must be known about functions and loops before they are translated. */
public final class Structure {
  private static final long IN_PROGRESS = -1;

  private final SpirvModule module;
  private final Map<Integer, Long> sizes = new HashMap<>();
  private final Map<Integer, Set<Integer>> writes = new HashMap<>();
  private final Map<Integer, LoopFacts> loops = new HashMap<>();
  private final Map<Integer, Map<Integer, Set<Integer>>> users = new HashMap<>();

  /**
   * About a loop.
   *
   * @param written the variables and pointer parameters that it may store to
   * @param escaping the ids that it defines and that may be used after it
   * @param size its instructions once calls are inlined
   */
  public record LoopFacts(
      Set<Integer> written,
      List<Integer> escaping,
      long size,
      Optional<LoopCondition> condition,
      Optional<CountedLoop> counted) {}

  public Structure(SpirvModule module) {
    this.module = module;
  }

  /** The number of instructions once all calls are inlined, found without inlining them. */
  public long inlinedSize(Routine routine) {
    Long known = sizes.putIfAbsent(routine.id(), IN_PROGRESS);
    if (known == null) {
      known =
          Math.min(
              Integer.MAX_VALUE,
              routine.blocks().size() + routine.instructions().mapToLong(this::inlinedSize).sum());
      sizes.put(routine.id(), known);
    } else if (known == IN_PROGRESS) {
      throw new InvalidSpirvException("a SPIR-V function calls itself");
    }
    return known;
  }

  private long inlinedSize(Instruction instruction) {
    return switch (instruction.op()) {
      case LINE, NO_LINE -> 0;
      case FUNCTION_CALL -> inlinedSize(module.routine(instruction.operand(0)));
      default -> 1;
    };
  }

  public LoopFacts loop(Routine routine, Block header) {
    return loops.computeIfAbsent(
        header.label(),
        _ -> {
          Map<Integer, Block> blocks = blocksOf(routine, header);
          List<Instruction> inside =
              blocks.values().stream().flatMap(block -> block.body().stream()).toList();
          Map<Integer, Set<Integer>> usedIn =
              users.computeIfAbsent(routine.id(), _ -> users(routine));
          List<Integer> escaping =
              inside.stream()
                  .map(Instruction::result)
                  .filter(id ->
                      id != 0 && !blocks.keySet().containsAll(usedIn.getOrDefault(id, Set.of())))
                  .toList();
          Optional<LoopCondition> condition = LoopCondition.find(routine, header, escaping);
          Block step = routine.block(header.continueLabel());
          IntPredicate usedInStep = id -> usedIn.getOrDefault(id, Set.of()).contains(step.label());
          return new LoopFacts(
              written(inside),
              escaping,
              inside.stream().mapToLong(this::inlinedSize).sum(),
              condition,
              condition.flatMap(test -> CountedLoop.find(step, blocks.values(), test, usedInStep)));
        });
  }

  private static Map<Integer, Block> blocksOf(Routine routine, Block header) {
    Map<Integer, Block> blocks = new TreeMap<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(header.label()));
    while (!pending.isEmpty()) {
      Block block = routine.block(pending.pop());
      if (block.label() != header.mergeLabel()
          && blocks.putIfAbsent(block.label(), block) == null) {
        block.successors().forEach(pending::push);
      }
    }
    return blocks;
  }

  /** The blocks that mention each id. A literal may pass for an id, which only costs a little. */
  private static Map<Integer, Set<Integer>> users(Routine routine) {
    Map<Integer, Set<Integer>> users = new HashMap<>();
    for (Block block : routine.blocks().values()) {
      Stream.concat(block.body().stream(), Stream.of(block.terminator()))
          .filter(each -> each.op() != Op.LINE)
          .flatMapToInt(each -> Arrays.stream(each.operandsFrom(each.op() == Op.EXT_INST ? 2 : 0)))
          .forEach(id -> users.computeIfAbsent(id, _ -> new HashSet<>()).add(block.label()));
    }
    return users;
  }

  private Set<Integer> written(List<Instruction> instructions) {
    Set<Integer> written = new LinkedHashSet<>();
    for (Instruction instruction : instructions) {
      switch (instruction.op()) {
        case STORE, COPY_MEMORY -> written.add(root(instruction.operand(0)));
        case FUNCTION_CALL -> addWrittenBy(instruction, written);
        case EXT_INST -> {
          if (instruction.operand(1) == Glsl.MODF.code()
              || instruction.operand(1) == Glsl.FREXP.code()) {
            written.add(root(instruction.operand(3)));
          }
        }
        default -> {}
      }
    }
    return written;
  }

  private void addWrittenBy(Instruction call, Set<Integer> written) {
    Routine callee = module.routine(call.operand(0));
    Set<Integer> byCallee = writes.get(callee.id());
    if (byCallee == null) {
      byCallee = written(callee.instructions().toList());
      writes.put(callee.id(), byCallee);
    }
    for (int id : byCallee) {
      int parameter = callee.parameters().indexOf(id);
      if (parameter >= 0) {
        written.add(root(call.operand(1 + parameter)));
      } else if (module.definition(id).operand(0) != StorageClass.FUNCTION.code()) {
        written.add(id);
      }
    }
  }

  private int root(int pointer) {
    Instruction definition = module.definition(pointer);
    return switch (definition.op()) {
      case ACCESS_CHAIN, IN_BOUNDS_ACCESS_CHAIN, COPY_OBJECT -> root(definition.operand(0));
      default -> pointer;
    };
  }
}
