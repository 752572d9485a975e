package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;

/** The structures that built-in functions return, and that authors cannot name. */
final class ResultStructs {
  private static final String FREXP = "__frexp_result_";
  private static final String MODF = "__modf_result_";

  private ResultStructs() {}

  static StructType frexp(Type fraction) {
    Scalar exponent = fraction.scalar() == Scalar.ABSTRACT_FLOAT ? Scalar.ABSTRACT_INT : Scalar.I32;
    return new StructType.Builder(FREXP + suffix(fraction))
        .add("fract", fraction)
        .add("exp", fraction.withScalar(exponent))
        .build();
  }

  static StructType modf(Type fraction) {
    return new StructType.Builder(MODF + suffix(fraction))
        .add("fract", fraction)
        .add("whole", fraction)
        .build();
  }

  static StructType exchange(Type value) {
    return new StructType.Builder("__atomic_compare_exchange_result<" + value + ">")
        .add("old_value", value)
        .add("exchanged", Scalar.BOOL)
        .build();
  }

  /**
   * An abstract result of {@code frexp} or {@code modf} for another float; else the type itself.
   */
  static StructType materialized(StructType struct, Scalar scalar) {
    if (!Traits.of(struct).has(Traits.Holds.ABSTRACT)) {
      return struct;
    }
    Type fraction = struct.part(0).withScalar(scalar);
    return struct.name().startsWith(FREXP) ? frexp(fraction) : modf(fraction);
  }

  private static String suffix(Type fraction) {
    Scalar scalar = fraction.scalar();
    String shape = fraction instanceof Type.Vector vector ? "vec" + vector.size() + "_" : "";
    return shape + (scalar == Scalar.ABSTRACT_FLOAT ? "abstract" : String.valueOf(scalar));
  }
}
