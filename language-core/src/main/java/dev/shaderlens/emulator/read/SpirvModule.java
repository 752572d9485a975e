package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Decoration;
import dev.shaderlens.spirv.ExecutionModel;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.type.Stage;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A module, indexed by id. */
public final class SpirvModule {
  private static final int WHOLE = -1;

  /** An id, or a member of a structure. */
  private record Target(int id, int member) {}

  /** An entry point. Its interface lists at least its inputs and outputs. */
  public record EntryPoint(Stage stage, Routine routine, List<Integer> interfaceIds) {}

  private final List<Instruction> instructions;
  private final Map<Integer, Instruction> definitions = new HashMap<>();
  private final Map<Target, Map<Decoration, Integer>> decorations = new HashMap<>();
  private final Map<Target, String> names = new HashMap<>();
  private final Map<Integer, Routine> routines = new HashMap<>();

  public SpirvModule(int[] words) {
    instructions = Instruction.readAll(words.clone());
    instructions.stream()
        .filter(each -> each.result() != 0)
        .forEach(each -> definitions.put(each.result(), each));
    for (Iterator<Instruction> rest = instructions.iterator(); rest.hasNext(); ) {
      Instruction next = rest.next();
      switch (next.op()) {
        case NAME -> names.put(new Target(next.operand(0), WHOLE), next.string(1));
        case MEMBER_NAME -> names.put(new Target(next.operand(0), next.operand(1)), next.string(2));
        case DECORATE -> decorate(new Target(next.operand(0), WHOLE), next, 1);
        case MEMBER_DECORATE -> decorate(new Target(next.operand(0), next.operand(1)), next, 2);
        case FUNCTION -> routines.put(next.result(), Routine.read(next.result(), rest));
        default -> {}
      }
    }
  }

  public static <T> T known(Optional<T> found, String what) {
    return found.orElseThrow(() -> new InvalidSpirvException("the SPIR-V has an unknown " + what));
  }

  public Stream<Instruction> all(Predicate<Op> wanted) {
    return instructions.stream().filter(each -> wanted.test(each.op()));
  }

  public EntryPoint entryPoint(String name) {
    Instruction entry =
        all(op -> op == Op.ENTRY_POINT)
            .filter(each -> each.string(2).equals(name))
            .findFirst()
            .orElseThrow(
                () -> new InvalidSpirvException("there is no entry point named '" + name + "'"));
    Stage stage =
        switch (known(ExecutionModel.of(entry.operand(0)), "stage")) {
          case VERTEX -> Stage.VERTEX;
          case FRAGMENT -> Stage.FRAGMENT;
          case GL_COMPUTE -> Stage.COMPUTE;
        };
    return new EntryPoint(
        stage,
        routine(entry.operand(1)),
        Arrays.stream(entry.operandsFrom(entry.afterString(2))).boxed().toList());
  }

  public Instruction definition(int id) {
    return known(Optional.ofNullable(definitions.get(id)), "id");
  }

  public Routine routine(int id) {
    return known(Optional.ofNullable(routines.get(id)), "function");
  }

  /** Each decoration with its first operand, or 0. */
  public Map<Decoration, Integer> decorations(int id) {
    return decorations(id, WHOLE);
  }

  public Map<Decoration, Integer> decorations(int struct, int member) {
    return decorations.getOrDefault(new Target(struct, member), Map.of());
  }

  /** The name for debugging, or the empty string. */
  public String name(int id) {
    return name(id, WHOLE);
  }

  String name(int struct, int member) {
    return names.getOrDefault(new Target(struct, member), "");
  }

  private void decorate(Target target, Instruction instruction, int at) {
    Decoration.of(instruction.operand(at))
        .ifPresent(decoration ->
            decorations
                .computeIfAbsent(target, _ -> new EnumMap<>(Decoration.class))
                .put(decoration, instruction.count() > at + 1 ? instruction.operand(at + 1) : 0));
  }
}
