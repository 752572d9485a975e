package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Subgroup;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.spirv.Decoration;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.spirv.StorageClass;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** What the ids at module scope stand for, and where variables of any scope live. */
final class Globals {
  private static final int MAX_SCALARS_IN_VALUE = 1 << 18;

  /** A variable larger than this, unless it starts as a table, is in memory from the start. */
  private static final int MAX_SCALARS_WITHOUT_MEMORY = 512;

  /** A variable as it was declared. */
  record Declared(String name, SpirvType type) {}

  private final Invocation invocation;
  private final SpirvModule module;
  private final Builder builder;
  private final Constants constants;
  private final Set<Integer> inMemory;
  private final Map<Integer, Operand> known = new HashMap<>();
  private final Map<Storage, Declared> declared = new HashMap<>();

  /** {@code inMemory} holds the ids of the variables that are known to need memory. */
  Globals(Invocation invocation, Constants constants, Set<Integer> inMemory) {
    this.invocation = invocation;
    this.module = invocation.module();
    this.builder = invocation.builder();
    this.constants = constants;
    this.inMemory = inMemory;
  }

  /** The number of scalars of a type, unless it is too large to load or store in one piece. */
  static int sizeOfValue(SpirvType type) {
    if (type.scalars() > MAX_SCALARS_IN_VALUE) {
      throw new EmulatorException(
          "the shader is too large to run: it handles more than "
              + MAX_SCALARS_IN_VALUE
              + " numbers as one value");
    }
    return type.scalars();
  }

  Scalars zero(SpirvType type) {
    return constants.zero(type);
  }

  Declared declared(Storage storage) {
    return Objects.requireNonNull(declared.get(storage));
  }

  Operand get(int id) {
    return known.computeIfAbsent(
        id,
        _ -> {
          Instruction definition = module.definition(id);
          return definition.op() == Op.VARIABLE
              ? allocate(definition)
              : new Operand.Data(constants.get(id));
        });
  }

  /** Gives the private variables that are in memory their initial values. */
  void initialise() {
    module
        .all(op -> op == Op.VARIABLE)
        .filter(variable ->
            variable.operand(0) == StorageClass.PRIVATE.code()
                && variable.count() > 1
                && needsMemory(variable))
        .forEach(variable ->
            new Access(invocation)
                .store(
                    (Operand.Pointer) get(variable.result()), constants.get(variable.operand(1))));
  }

  /** Asks that a variable be in memory from the next translation on, and says whether it can be. */
  boolean moveToMemory(Variable variable) {
    if (variable.id() != 0) {
      inMemory.add(variable.id());
    }
    return variable.id() != 0;
  }

  /** A variable of which each invocation has its own. */
  Operand.Pointer allocatePrivate(Instruction variable) {
    SpirvType type = typeOf(variable).target();
    return pointer(
        variable,
        needsMemory(variable)
            ? privateMemory(type)
            : new Variable(
                variable.result(),
                variable.count() > 1 ? constants.get(variable.operand(1)) : zero(type)));
  }

  /** An input or output of the stage. */
  Variable allocatePort(int id, Scalars initial) {
    Variable variable = new Variable(0, initial);
    known.put(id, pointer(module.definition(id), variable));
    return variable;
  }

  private Operand allocate(Instruction variable) {
    SpirvType.Pointer type = typeOf(variable);
    Map<Decoration, Integer> decorations = module.decorations(variable.result());
    Bindings.Slot slot =
        new Bindings.Slot(
            decorations.getOrDefault(Decoration.DESCRIPTOR_SET, 0),
            decorations.getOrDefault(Decoration.BINDING, 0));
    return switch (type.storage()) {
      case UNIFORM_CONSTANT -> pointer(variable, new Storage.Binding(slot));
      case PUSH_CONSTANT -> pointer(variable, buffer(Bindings.Slot.PUSH_CONSTANTS, true));
      case UNIFORM, STORAGE_BUFFER ->
          pointer(
              variable,
              buffer(
                  slot, decorations.containsKey(Decoration.NON_WRITABLE) || isReadOnlyBlock(type)));
      case WORKGROUP -> {
        Invocation.Workgroups workgroups = invocation.workgroups();
        yield pointer(
            variable,
            new Storage.InScratch(
                scratch(type.target(), workgroups.count()),
                workgroups.index().multiply(type.target().scalars()),
                1));
      }
      default -> allocatePrivate(variable);
    };
  }

  private Storage privateMemory(SpirvType type) {
    // The extra vector keeps successive scalars from competing for the same sets of the cache.
    int spacing = builder.lanes() + Subgroup.SIZE;
    Memory memory = scratch(type, spacing);
    return new Storage.InScratch(memory, builder.laneBase(memory), spacing);
  }

  private boolean needsMemory(Instruction variable) {
    boolean table =
        variable.count() > 1
            && module.definition(variable.operand(1)).op() == Op.CONSTANT_COMPOSITE;
    return inMemory.contains(variable.result())
        || (!table && typeOf(variable).target().scalars() > MAX_SCALARS_WITHOUT_MEMORY);
  }

  private boolean isReadOnlyBlock(SpirvType.Pointer type) {
    if (!(type.target() instanceof SpirvType.Struct block)) {
      throw new InvalidSpirvException("arrays of buffers are not supported");
    }
    return (type.storage() == StorageClass.UNIFORM
            && module.decorations(block.id()).containsKey(Decoration.BLOCK))
        || IntStream.range(0, block.count())
            .allMatch(member ->
                module.decorations(block.id(), member).containsKey(Decoration.NON_WRITABLE));
  }

  private Storage buffer(Bindings.Slot slot, boolean readOnly) {
    return new Storage.InBuffer(new Memory.Bound(slot, readOnly), builder.integer(0));
  }

  private Memory scratch(SpirvType type, int copies) {
    return builder.scratch(Math.clamp((long) type.scalars() * copies, 1, Integer.MAX_VALUE));
  }

  private SpirvType.Pointer typeOf(Instruction variable) {
    return (SpirvType.Pointer) constants.types().get(variable.type());
  }

  private Operand.Pointer pointer(Instruction variable, Storage storage) {
    SpirvType type = typeOf(variable).target();
    declared.put(storage, new Declared(module.name(variable.result()), type));
    return Operand.Pointer.to(storage, type);
  }
}
