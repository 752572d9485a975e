package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;

/** WGSL's automatic conversions ("Conversion Rank"). */
public final class WgslConversions {
  private static final int NONE = -1;

  private WgslConversions() {}

  /** 0 for the same type, -1 if there is no automatic conversion; the lower, the more preferred. */
  public static int rank(Type from, Type to) {
    return switch (from) {
      case Scalar scalar when to instanceof Scalar target -> scalarRank(scalar, target);
      case Type.Vector vector when to instanceof Type.Vector target ->
          vector.size() == target.size() ? scalarRank(vector.element(), target.element()) : NONE;
      case Type.Matrix matrix when to instanceof Type.Matrix target ->
          matrix.columns() == target.columns() ? rank(matrix.column(), target.column()) : NONE;
      case Type.Array array when to instanceof Type.Array target ->
          array.count().equals(target.count()) ? rank(array.element(), target.element()) : NONE;
      case StructType struct when to instanceof StructType target -> structRank(struct, target);
      case Type.Pointer pointer when to instanceof Type.Pointer target ->
          pointerRank(pointer, target);
      default -> from.equals(to) ? 0 : NONE;
    };
  }

  /** The type that an abstract value takes where nothing asks for another. */
  public static Type concrete(Type type) {
    return switch (type) {
      case Type.Array array -> new Type.Array(concrete(array.element()), array.count());
      case StructType struct -> ResultStructs.materialized(struct, Scalar.F32);
      default -> {
        Scalar scalar = type.scalar();
        yield scalar != null && scalar.isAbstract() ? type.withScalar(scalar.concrete()) : type;
      }
    };
  }

  private static int scalarRank(Scalar from, Scalar to) {
    if (from == to || !from.isAbstract()) {
      return from == to ? 0 : NONE;
    }
    boolean integer = from == Scalar.ABSTRACT_INT;
    return switch (to) {
      case F32 -> integer ? 6 : 1;
      case F16 -> integer ? 7 : 2;
      case I32 -> integer ? 3 : NONE;
      case U32 -> integer ? 4 : NONE;
      case ABSTRACT_FLOAT -> 5;
      case I64 -> integer ? 8 : NONE;
      case U64 -> integer ? 9 : NONE;
      case F64 -> 10;
      default -> NONE;
    };
  }

  private static int structRank(StructType from, StructType to) {
    if (from.equals(to)) {
      return 0;
    }
    if (ResultStructs.materialized(from, Scalar.F32).equals(to)) {
      return 1;
    }
    return ResultStructs.materialized(from, Scalar.F16).equals(to) ? 2 : NONE;
  }

  /** A pointer to a buffer can be passed as one to a smaller buffer, or to one without a size. */
  private static int pointerRank(Type.Pointer from, Type.Pointer to) {
    if (from.equals(to)) {
      return 0;
    }
    if (from.space() != to.space()
        || from.access() != to.access()
        || !(from.store() instanceof Type.Buffer(Count given))
        || !(to.store() instanceof Type.Buffer(Count wanted))) {
      return NONE;
    }
    if (given instanceof Count.Fixed(int size) && wanted instanceof Count.Fixed(int smaller)) {
      return smaller < size ? 1 : NONE;
    }
    return wanted instanceof Count.RuntimeSized ? 2 : NONE;
  }
}
