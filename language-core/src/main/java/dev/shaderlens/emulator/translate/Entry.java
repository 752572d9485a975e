package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.library.Subgroup;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.read.Structure;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.spirv.Decoration;
import dev.shaderlens.spirv.ExecutionMode;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.type.Stage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An entry point of a module, with values for its specialisation constants. */
public final class Entry {
  private static final int MAX_INSTRUCTIONS = 500_000;

  private final SpirvModule module;
  private final SpirvModule.EntryPoint point;
  private final Map<Integer, Integer> specialisation;

  public Entry(SpirvModule module, String name, Map<Integer, Integer> specialisation) {
    this.module = module;
    this.point = module.entryPoint(name);
    this.specialisation = Map.copyOf(specialisation);
  }

  public Stage stage() {
    return point.stage();
  }

  public boolean usesSubgroups() {
    Set<Integer> builtIns =
        Set.of(BuiltIn.SUBGROUP_ID.code(), BuiltIn.SUBGROUP_LOCAL_INVOCATION_ID.code());
    return module.all(op -> op.name().startsWith("GROUP")).findAny().isPresent()
        || withBuiltIn(builtIns::contains).findAny().isPresent();
  }

  /** The size along x, y and z. */
  public List<Integer> workgroupSize() {
    Constants constants = constants(new Builder(Subgroup.SIZE));
    Optional<Integer> constant =
        withBuiltIn(code -> code == BuiltIn.WORKGROUP_SIZE.code()).findFirst();
    if (constant.isPresent()) {
      return constants.get(constant.get()).values().stream()
          .map(size -> size.constant().orElseThrow())
          .toList();
    }
    Instruction mode =
        SpirvModule.known(
            module
                .all(op -> op == Op.EXECUTION_MODE || op == Op.EXECUTION_MODE_ID)
                .filter(each ->
                    each.operand(0) == point.routine().id()
                        && (each.operand(1) == ExecutionMode.LOCAL_SIZE.code()
                            || each.operand(1) == ExecutionMode.LOCAL_SIZE_ID.code()))
                .findFirst(),
            "workgroup size");
    return Arrays.stream(mode.operandsFrom(2))
        .mapToObj(size -> mode.op() == Op.EXECUTION_MODE ? size : constants.integer(size))
        .toList();
  }

  /**
   * Has a stage build its program around this entry point. That happens more than once if it turns
   * out that some variables need memory.
   */
  public <T> T translate(int lanes, Bindings bindings, Function<Invocation, Supplier<T>> stage) {
    try {
      Structure structure = new Structure(module);
      if (structure.inlinedSize(point.routine()) > MAX_INSTRUCTIONS) {
        throw new EmulatorException(
            "the shader is too large to run: it has more than "
                + MAX_INSTRUCTIONS
                + " instructions once its calls are inlined");
      }
      Set<Integer> inMemory = new HashSet<>();
      while (true) {
        int known = inMemory.size();
        Supplier<T> finish =
            stage.apply(new Invocation(this, structure, new Builder(lanes), bindings, inMemory));
        if (inMemory.size() == known) {
          return finish.get();
        }
      }
    } catch (StackOverflowError _) {
      throw new EmulatorException(
          "the shader is too large to run: its calls and branches nest too deeply");
    }
  }

  SpirvModule module() {
    return module;
  }

  SpirvModule.EntryPoint point() {
    return point;
  }

  Constants constants(Builder builder) {
    return new Constants(module, specialisation, builder);
  }

  private Stream<Integer> withBuiltIn(IntPredicate wanted) {
    return module
        .all(op -> op == Op.DECORATE)
        .filter(
            each -> each.operand(1) == Decoration.BUILT_IN.code() && wanted.test(each.operand(2)))
        .map(each -> each.operand(0));
  }
}
