package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Subgroup;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.read.Structure;
import dev.shaderlens.emulator.read.Types;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.spirv.StorageClass;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One translation of an entry point: a stage supplies the inputs, and takes the outputs. */
public final class Invocation {
  private static final Set<Op> DISCARDS =
      EnumSet.of(Op.KILL, Op.TERMINATE_INVOCATION, Op.DEMOTE_TO_HELPER_INVOCATION);

  /** In instructions, for the whole shader: what unrolling adds, the JIT must compile. */
  private static final long UNROLLING_BUDGET = 4000;

  /** How many workgroups share a batch, and which of them each lane belongs to. */
  public record Workgroups(int count, Value index) {}

  /** A variable of a probe or a stage, which follows the shader's control flow. */
  public final class Cell {
    private final Variable variable;

    private Cell(Scalars initial) {
      variable = new Variable(0, initial);
      cells.add(variable);
    }

    public Scalars get() {
      return state.get(variable);
    }

    public void set(Scalars value) {
      state.set(variable, value);
    }
  }

  private final Entry entry;
  private final Structure structure;
  private final Builder builder;
  private final Bindings bindings;
  private final Types types;
  private final Globals globals;
  private final List<Variable> cells = new ArrayList<>();
  private final Cell alive;
  private State state = new State();
  private Workgroups workgroups;
  private Probe probe = Probe.NONE;
  private long unrolled;

  Invocation(
      Entry entry, Structure structure, Builder builder, Bindings bindings, Set<Integer> inMemory) {
    this.entry = entry;
    this.structure = structure;
    this.builder = builder;
    this.bindings = bindings;
    this.alive = new Cell(Scalars.of(builder.truth(true)));
    this.workgroups = new Workgroups(1, builder.integer(0));
    Constants constants = entry.constants(builder);
    this.types = constants.types();
    this.globals = new Globals(this, constants, inMemory);
    if (module().all(DISCARDS::contains).findAny().isEmpty()) {
      // Then no loop need carry it.
      cells.remove(alive.variable);
    }
  }

  public Builder builder() {
    return builder;
  }

  public Cell cell(Scalars initial) {
    return new Cell(initial);
  }

  public void pack(Workgroups packed) {
    workgroups = packed;
  }

  public void watch(Probe watcher) {
    probe = watcher;
  }

  /** The lanes that are neither helpers nor discarded. */
  public Value alive() {
    return alive.get().first();
  }

  /** Makes helpers of all lanes but some: they run, for derivatives, but write nothing. */
  public void keepAlive(Value lanes) {
    alive.set(Scalars.of(alive().both(lanes)));
  }

  /** Runs the entry point, and gives its outputs. */
  public Map<Port, Value> run(Function<Port, Value> inputs) {
    Map<Variable, List<Port>> outputs = new LinkedHashMap<>();
    for (int id : entry.point().interfaceIds()) {
      SpirvType.Pointer type = (SpirvType.Pointer) types.of(id);
      if (type.storage() == StorageClass.INPUT) {
        globals.allocatePort(
            id,
            new Scalars(
                Ports.of(module(), id, type.target()).stream()
                    .map(port -> input(port, inputs))
                    .toList()));
      } else if (type.storage() == StorageClass.OUTPUT) {
        outputs.put(
            globals.allocatePort(id, globals.zero(type.target())),
            Ports.of(module(), id, type.target()));
      }
    }
    globals.initialise();
    new Walker(this, new Frame(this), entry.point().routine(), 0).call();
    Map<Port, Value> results = new LinkedHashMap<>();
    outputs.forEach((variable, ports) ->
        IntStream.range(0, ports.size())
            .forEach(i -> results.put(ports.get(i), state.get(variable).get(i))));
    return results;
  }

  private Value input(Port port, Function<Port, Value> inputs) {
    return switch (port) {
      case Port.Fixed(BuiltIn builtIn, int _) when builtIn == BuiltIn.SUBGROUP_SIZE ->
          builder.integer(Subgroup.SIZE);
      case Port.Fixed(BuiltIn builtIn, int _)
          when builtIn == BuiltIn.SUBGROUP_LOCAL_INVOCATION_ID ->
          Subgroup.index(builder);
      case Port.Located located when located.type() == SpirvType.Scalar.HALF ->
          inputs.apply(port).apply(Primitive.ROUND_TO_HALF);
      default -> inputs.apply(port);
    };
  }

  SpirvModule module() {
    return entry.module();
  }

  Structure structure() {
    return structure;
  }

  Bindings bindings() {
    return bindings;
  }

  Types types() {
    return types;
  }

  Globals globals() {
    return globals;
  }

  Workgroups workgroups() {
    return workgroups;
  }

  Probe probe() {
    return probe;
  }

  boolean isObserved() {
    return !probe.equals(Probe.NONE);
  }

  /** The variables that any loop may change, though no store in it says so. */
  List<Variable> cells() {
    return cells;
  }

  /** What the variables hold on the path being translated. */
  State state() {
    return state;
  }

  void resume(State path) {
    state = path;
  }

  Variable temporary(int scalars) {
    return new Variable(0, Scalars.repeat(scalars, builder.integer(0)));
  }

  boolean canUnroll(long instructions) {
    return unrolled + instructions <= UNROLLING_BUDGET;
  }

  void spendOnUnrolling(long instructions) {
    unrolled += instructions;
  }

  void discard() {
    keepAlive(builder.truth(false));
  }

  /** The lanes that may write to buffers and images now. */
  Value writing() {
    return builder.mask().both(alive());
  }
}
