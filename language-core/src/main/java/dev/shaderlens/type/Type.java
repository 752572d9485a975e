package dev.shaderlens.type;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A type of either language. Types are values: compare them with {@code equals}. {@code toString}
 * gives the WGSL spelling.
 */
public sealed interface Type
    permits Scalar,
        StructType,
        TextureType,
        Type.Vector,
        Type.Matrix,
        Type.Array,
        Type.Atomic,
        Type.BindingArray,
        Type.RayTracing,
        Type.Buffer,
        Type.View,
        Type.Sampler,
        Type.CombinedSampler,
        Type.ChildEffect,
        Special {
  default boolean isError() {
    return this == Special.ERROR;
  }

  /** The scalar that a scalar, vector or matrix is made of; null for other types. */
  default @Nullable Scalar scalar() {
    return switch (this) {
      case Scalar scalar -> scalar;
      case Vector vector -> vector.element;
      case Matrix matrix -> matrix.element;
      default -> null;
    };
  }

  /** This scalar, vector, matrix or array of them, made of {@code scalar} instead. */
  default Type withScalar(Scalar scalar) {
    return switch (this) {
      case Scalar _ -> scalar;
      case Vector vector -> new Vector(scalar, vector.size);
      case Matrix matrix -> new Matrix(scalar, matrix.columns, matrix.rows);
      case Array array -> new Array(array.element.withScalar(scalar), array.count);
      default -> this;
    };
  }

  /** The number of direct parts: components, columns, elements or members. Otherwise 0. */
  default int partCount() {
    return switch (this) {
      case Vector vector -> vector.size;
      case Matrix matrix -> matrix.columns;
      case Array(Type _, Count.Fixed(int count)) -> count;
      case StructType struct -> struct.members().size();
      default -> 0;
    };
  }

  /** The type of a direct part, or the error type if this type has no parts. */
  default Type part(int index) {
    return switch (this) {
      case Vector vector -> vector.element;
      case Matrix matrix -> matrix.column();
      case Array array -> array.element;
      case StructType struct -> struct.members().get(index).type();
      default -> Special.ERROR;
    };
  }

  /** Whether a constant index is known to miss. An array without a fixed length has no end. */
  default boolean excludesIndex(long index) {
    return index < 0 || (partCount() > 0 && index >= partCount());
  }

  /** The type that loading from this one gives: a reference's store type, or else itself. */
  default Type loaded() {
    return this instanceof Reference reference ? reference.store : this;
  }

  record Vector(Scalar element, int size) implements Type {
    /** A vector, or the scalar itself if {@code size} is 1. */
    public static Type orScalar(Scalar element, int size) {
      return size == 1 ? element : new Vector(element, size);
    }

    @Override
    public String toString() {
      return element.suffixed("vec" + size);
    }
  }

  record Matrix(Scalar element, int columns, int rows) implements Type {
    public Vector column() {
      return new Vector(element, rows);
    }

    @Override
    public String toString() {
      return element.suffixed("mat" + columns + "x" + rows);
    }
  }

  record Array(Type element, Count count) implements Type {
    public Array(Type element, int count) {
      this(element, new Count.Fixed(count));
    }

    @Override
    public String toString() {
      return "array<" + element + (count instanceof Count.RuntimeSized ? "" : ", " + count) + ">";
    }
  }

  record Atomic(Scalar element) implements Type {
    @Override
    public String toString() {
      return "atomic<" + element + ">";
    }
  }

  /** wgpu's array of resources under one binding. */
  record BindingArray(Type element, Count count) implements Type {
    @Override
    public String toString() {
      return "binding_" + new Array(element, count);
    }
  }

  /** The types of wgpu's ray queries. */
  enum RayTracing implements Type {
    RAY_QUERY,
    ACCELERATION_STRUCTURE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Untyped memory, of WGSL's {@code buffer_view} extension. */
  record Buffer(Count bytes) implements Type {
    @Override
    public String toString() {
      return bytes instanceof Count.RuntimeSized ? "buffer" : "buffer<" + bytes + ">";
    }
  }

  /** A view of memory. */
  sealed interface View extends Type {
    AddressSpace space();

    Type store();

    Access access();
  }

  record Pointer(AddressSpace space, Type store, Access access) implements View {
    @Override
    public String toString() {
      String mode = space == AddressSpace.STORAGE ? ", " + access : "";
      return "ptr<" + space + ", " + store + mode + ">";
    }
  }

  /** The type of an expression that names memory, such as a variable or one of its members. */
  record Reference(AddressSpace space, Type store, Access access) implements View {
    /** A reference into the same memory, such as to a part of this one. */
    public Reference withStore(Type other) {
      return new Reference(space, other, access);
    }

    @Override
    public String toString() {
      return store.toString();
    }
  }

  record Sampler(boolean comparison) implements Type {
    @Override
    public String toString() {
      return comparison ? "sampler_comparison" : "sampler";
    }
  }

  /** A texture joined with a sampler, such as SkSL's {@code sampler2D}. */
  record CombinedSampler(TextureType texture) implements Type {}

  /** A child of an SkSL runtime effect. */
  enum ChildEffect implements Type {
    SHADER,
    COLOR_FILTER,
    BLENDER
  }
}
