package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.spirv.InvalidSpirvException;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What an id of SPIR-V stands for during translation. */
sealed interface Operand {
  /** The same, with each lane value in it replaced. */
  default Operand map(UnaryOperator<Value> replacement) {
    return this;
  }

  /** Numbers and booleans. */
  record Data(Scalars scalars) implements Operand {
    @Override
    public Operand map(UnaryOperator<Value> replacement) {
      return new Data(scalars.map(replacement));
    }
  }

  /** An image, a sampler or both, each known by its binding. */
  record Handle(Bindings.Slot image, Bindings.Slot sampler, SpirvType type) implements Operand {}

  /** A texel, as the target of an atomic operation. */
  record Texel(Address address) implements Operand {}

  /** An index that is known only at run time, into {@code count} items that lie a stride apart. */
  record Index(Value value, int count, int stride) {}

  /** A place in some storage. Offsets and strides count bytes in a buffer, and else scalars. */
  record Pointer(Storage storage, SpirvType type, int offset, List<Index> indices)
      implements Operand {
    static Pointer to(Storage storage, SpirvType type) {
      return new Pointer(storage, type, 0, List.of());
    }

    Pointer part(Value index) {
      if (!(type instanceof SpirvType.Composite composite) || storage instanceof Storage.Binding) {
        throw new InvalidSpirvException(
            "arrays of textures, samplers or buffers are not supported");
      }
      IntUnaryOperator position =
          storage instanceof Storage.InBuffer ? composite::byteOffset : composite::scalarOffset;
      if (index.constant().isPresent() && composite.count() > 0) {
        int constant = Math.clamp(index.constant().getAsInt(), 0, composite.count() - 1);
        return new Pointer(
            storage, composite.part(constant), offset + position.applyAsInt(constant), indices);
      }
      Index dynamic = new Index(index, composite.count(), position.applyAsInt(1));
      return new Pointer(
          storage,
          composite.part(0),
          offset,
          Stream.concat(indices.stream(), Stream.of(dynamic)).toList());
    }

    /** The sum of {@code start} and the run-time part of the offset, with each stride converted. */
    Value distance(Value start, IntUnaryOperator stride) {
      Value sum = start;
      for (Index index : indices) {
        sum = sum.add(index.value().multiply(stride.applyAsInt(index.stride())));
      }
      return sum;
    }

    @Override
    public Operand map(UnaryOperator<Value> replacement) {
      return new Pointer(
          storage,
          type,
          offset,
          indices.stream()
              .map(index ->
                  new Index(replacement.apply(index.value()), index.count(), index.stride()))
              .toList());
    }
  }
}
