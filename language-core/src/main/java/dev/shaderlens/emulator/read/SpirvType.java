package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Dim;
import dev.shaderlens.spirv.StorageClass;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** A type of SPIR-V, with the byte offsets and strides that it has when it lies in a buffer. */
public sealed interface SpirvType {
  /** How many scalars a value of this type is split into. */
  default int scalars() {
    return 0;
  }

  /** The type of the first scalar, which in a vector or matrix is that of all. */
  default SpirvType element() {
    return this;
  }

  /** Visits the scalars in order. */
  default void forEachScalar(int byteOffset, ObjIntConsumer<Scalar> visitor) {}

  /** A number or boolean. */
  enum Scalar implements SpirvType {
    BOOL,
    SIGNED,
    UNSIGNED,
    FLOAT,
    HALF;

    public boolean isFloat() {
      return this == FLOAT || this == HALF;
    }

    public int bytes() {
      return this == HALF ? 2 : 4;
    }

    @Override
    public int scalars() {
      return 1;
    }

    @Override
    public void forEachScalar(int byteOffset, ObjIntConsumer<Scalar> visitor) {
      visitor.accept(this, byteOffset);
    }
  }

  /** A type with parts that can be selected by number. */
  sealed interface Composite extends SpirvType {
    int count();

    SpirvType part(int index);

    int byteOffset(int index);

    /** How many scalars come before a part. */
    int scalarOffset(int index);

    @Override
    default SpirvType element() {
      return part(0).element();
    }

    @Override
    default void forEachScalar(int byteOffset, ObjIntConsumer<Scalar> visitor) {
      for (int i = 0; i < count(); i++) {
        part(i).forEachScalar(byteOffset + byteOffset(i), visitor);
      }
    }
  }

  /** A vector, a matrix (of columns) or an array. The count of a runtime-sized array is 0. */
  record Sequence(SpirvType item, int count, int stride, int scalars) implements Composite {
    Sequence(SpirvType item, int count, int stride) {
      this(
          item,
          count,
          stride,
          Math.clamp(Integer.toUnsignedLong(count) * item.scalars(), 0, Integer.MAX_VALUE));
    }

    @Override
    public SpirvType part(int index) {
      return item;
    }

    @Override
    public int byteOffset(int index) {
      return index * stride;
    }

    @Override
    public int scalarOffset(int index) {
      return index * item.scalars();
    }
  }

  /** A structure. Its id leads to the names and decorations of its members. */
  record Struct(int id, List<Member> members, int scalars) implements Composite {
    /** A member, and where it starts. */
    public record Member(String name, SpirvType type, int byteOffset, int scalarOffset) {}

    @Override
    public int count() {
      return members.size();
    }

    @Override
    public SpirvType part(int index) {
      return members.get(index).type();
    }

    @Override
    public int byteOffset(int index) {
      return members.get(index).byteOffset();
    }

    @Override
    public int scalarOffset(int index) {
      return members.get(index).scalarOffset();
    }
  }

  /** An image, with or without a sampler. */
  record Texture(Dim dim, boolean arrayed, boolean storage) implements SpirvType {}

  /** A pointer. */
  record Pointer(StorageClass storage, SpirvType target) implements SpirvType {}

  /** The types with nothing in them to compute with. */
  enum Opaque implements SpirvType {
    VOID,
    SAMPLER
  }
}
