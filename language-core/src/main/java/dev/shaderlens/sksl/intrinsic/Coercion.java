package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;

/** SkSL's implicit conversions: between precisions of one kind of number, and from literals. */
public final class Coercion {
  public static final int IMPOSSIBLE = -1;

  /** Any loss of precision costs more than all gains together. */
  public static final int NARROWING = 1000;

  private Coercion() {}

  public static int cost(Type from, Type to) {
    return switch (from) {
      case Scalar scalar when to instanceof Scalar target -> scalarCost(scalar, target);
      case Type.Vector _, Type.Matrix _, Type.Array _ when from.getClass() == to.getClass() ->
          from.partCount() == to.partCount() ? cost(from.part(0), to.part(0)) : IMPOSSIBLE;
      default -> from.equals(to) ? 0 : IMPOSSIBLE;
    };
  }

  private static int scalarCost(Scalar from, Scalar to) {
    if (from == to) {
      return 0;
    }
    if (from == Scalar.BOOL || to == Scalar.BOOL) {
      return IMPOSSIBLE;
    }
    boolean sameKind = from.concrete() == to.concrete();
    if (from == Scalar.ABSTRACT_INT || (from.isAbstract() && sameKind)) {
      return 0;
    }
    int gain = priority(to) - priority(from);
    return !sameKind ? IMPOSSIBLE : gain >= 0 ? gain : -gain * NARROWING;
  }

  private static int priority(Scalar scalar) {
    return switch (scalar) {
      case F32 -> 10;
      case HALF -> 9;
      case ABSTRACT_FLOAT -> 8;
      case I32 -> 7;
      case U32 -> 6;
      case ABSTRACT_INT -> 5;
      case SHORT -> 4;
      default -> 3;
    };
  }
}
