package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Floats;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.spirv.InvalidSpirvException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Loads and stores through pointers. */
record Access(Invocation invocation) {
  /** Up to this many candidates, selecting among them beats looking one up in a table. */
  private static final int FEW = 4;

  /** A variable whose dynamic indexing takes more selections than this belongs in memory. */
  private static final int MAX_SELECTIONS = 32;

  Scalars load(Operand.Pointer pointer) {
    int size = Globals.sizeOfValue(pointer.type());
    return switch (pointer.storage()) {
      case Variable variable -> loadVariable(variable, pointer);
      case Storage.InScratch scratch ->
          Scalars.generate(size, i -> scratch.address(pointer, i).load());
      case Storage.InBuffer buffer -> {
        List<Value> values = new ArrayList<>();
        pointer
            .type()
            .forEachScalar(
                0,
                (type, offset) -> {
                  Address address = buffer.address(pointer, type, offset);
                  values.add(
                      type == SpirvType.Scalar.HALF
                          ? Floats.fromHalfBits(address.loadNarrow(Short.SIZE))
                          : address.load());
                });
        yield new Scalars(values);
      }
      case Storage.Binding _ ->
          throw new InvalidSpirvException("a texture or sampler cannot be copied");
    };
  }

  void store(Operand.Pointer pointer, Scalars value) {
    switch (pointer.storage()) {
      case Variable variable -> storeVariable(variable, pointer, value);
      case Storage.InScratch scratch -> {
        for (int i = 0; i < value.size(); i++) {
          scratch.address(pointer, i).store(value.get(i), invocation.builder().mask());
        }
      }
      case Storage.InBuffer buffer -> {
        Iterator<Value> values = value.values().iterator();
        pointer
            .type()
            .forEachScalar(
                0,
                (type, offset) -> {
                  Address address = buffer.address(pointer, type, offset);
                  if (type == SpirvType.Scalar.HALF) {
                    address.storeNarrow(
                        Short.SIZE, Floats.halfBits(values.next()), invocation.writing());
                  } else {
                    address.store(values.next(), invocation.writing());
                  }
                });
      }
      case Storage.Binding _ ->
          throw new InvalidSpirvException("a texture or sampler cannot be assigned");
    }
  }

  /** The number of items in the runtime-sized array that is a member of a buffer. */
  static Value arrayLength(Operand.Pointer block, int member) {
    Storage.InBuffer buffer = (Storage.InBuffer) block.storage();
    SpirvType.Struct struct = (SpirvType.Struct) block.type();
    Value size =
        new Address(new Memory.BufferSize(buffer.memory().slot()), buffer.zero(), 0).load();
    Value bytes = size.add(-struct.byteOffset(member)).apply(Primitive.MAX_SIGNED, buffer.zero());
    return Integers.divideUnsigned(
        bytes, size.builder().integer(((SpirvType.Sequence) struct.part(member)).stride()));
  }

  /** The candidate at an index, or the last if the index is out of bounds. */
  static Value choose(List<Value> candidates, Value index) {
    Value chosen = candidates.getLast();
    for (int i = candidates.size() - 2; i >= 0; i--) {
      chosen = index.equal(i).select(candidates.get(i), chosen);
    }
    return chosen;
  }

  private Scalars loadVariable(Variable variable, Operand.Pointer pointer) {
    Scalars contents = invocation.state().get(variable);
    int size = pointer.type().scalars();
    if (pointer.indices().isEmpty()) {
      return contents.slice(pointer.offset(), size);
    }
    List<Integer> offsets = candidateOffsets(pointer);
    Value choice = choice(pointer);
    return Scalars.generate(
        size,
        scalar -> {
          List<Value> candidates =
              offsets.stream().map(offset -> contents.get(offset + scalar)).toList();
          if (candidates.size() > FEW && candidates.stream().allMatch(Value::isInvariant)) {
            return new Address(invocation.builder().table(candidates), choice, 0).load();
          }
          return belongsInMemory(variable, offsets.size(), size)
              ? choice
              : choose(candidates, choice);
        });
  }

  private void storeVariable(Variable variable, Operand.Pointer pointer, Scalars value) {
    Scalars contents = invocation.state().get(variable);
    List<Integer> offsets = candidateOffsets(pointer);
    if (!belongsInMemory(variable, offsets.size(), value.size())) {
      Value choice = choice(pointer);
      for (int i = 0; i < offsets.size(); i++) {
        contents =
            contents.replacing(
                offsets.get(i),
                value.where(choice.equal(i), contents.slice(offsets.get(i), value.size())));
      }
      invocation.state().set(variable, contents);
    }
  }

  /** If so, this translation is void, and the next will keep the variable in memory. */
  private boolean belongsInMemory(Variable variable, int candidates, int size) {
    return candidates > FEW
        && candidates * size > MAX_SELECTIONS
        && invocation.globals().moveToMemory(variable);
  }

  /** Each offset that a pointer's indices can lead to. */
  private static List<Integer> candidateOffsets(Operand.Pointer pointer) {
    List<Integer> offsets = List.of(pointer.offset());
    for (Operand.Index index : pointer.indices()) {
      offsets =
          offsets.stream()
              .flatMap(start ->
                  IntStream.range(0, index.count()).mapToObj(i -> start + i * index.stride()))
              .toList();
    }
    return offsets;
  }

  /** Which of the candidate offsets a pointer leads to. */
  private Value choice(Operand.Pointer pointer) {
    Value choice = invocation.builder().integer(0);
    for (Operand.Index index : pointer.indices()) {
      choice = choice.multiply(index.count()).add(index.value());
    }
    return choice;
  }
}
