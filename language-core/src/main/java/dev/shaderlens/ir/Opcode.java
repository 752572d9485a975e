package dev.shaderlens.ir;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The operations that need no further data. One that is named like a WGSL built-in takes that
 * built-in's operands, all spread to one size, and trusts them to be in range.
 */
public enum Opcode implements Operation {
  /** Gives a value a name. */
  COPY,
  /** A composite from its parts; a vector also from smaller vectors. */
  CONSTRUCT,
  /** Between numbers of different types, or between numbers and booleans. */
  CONVERT,
  BITCAST,
  /** Condition, value if true, value if false. One condition can choose between two vectors. */
  SELECT,
  /** The component of a vector at a computed index. */
  COMPONENT,
  /** The linear-algebra product of a matrix and a vector or matrix, in either order. */
  MATRIX_PRODUCT,
  LOAD,
  ARRAY_LENGTH,
  /** The size of a whole variable in bytes. */
  BUFFER_LENGTH,

  ABS,
  ACOS,
  ACOSH,
  ALL,
  ANY,
  ASIN,
  ASINH,
  ATAN,
  ATAN2,
  ATANH,
  CEIL,
  CLAMP,
  COS,
  COSH,
  COUNT_ONE_BITS,
  CROSS,
  DEGREES,
  DETERMINANT,
  DISTANCE,
  DOT,
  EXP,
  EXP2,
  EXTRACT_BITS,
  FACE_FORWARD,
  FIRST_LEADING_BIT,
  FIRST_TRAILING_BIT,
  FLOOR,
  FMA,
  FRACT,
  FREXP,
  INSERT_BITS,
  INVERSE,
  INVERSE_SQRT,
  IS_INF,
  IS_NAN,
  LDEXP,
  LENGTH,
  LOG,
  LOG2,
  MAX,
  MIN,
  MIX,
  NORMALIZE,
  POW,
  QUANTIZE_TO_F16,
  RADIANS,
  REFLECT,
  REFRACT,
  REVERSE_BITS,
  ROUND,
  SIGN,
  SIN,
  SINH,
  SMOOTHSTEP,
  SQRT,
  STEP,
  TAN,
  TANH,
  TRANSPOSE,
  TRUNC,

  PACK2X16FLOAT,
  PACK2X16SNORM,
  PACK2X16UNORM,
  PACK4X8SNORM,
  PACK4X8UNORM,
  UNPACK2X16FLOAT,
  UNPACK2X16SNORM,
  UNPACK2X16UNORM,
  UNPACK4X8SNORM,
  UNPACK4X8UNORM,

  DPDX,
  DPDX_COARSE,
  DPDX_FINE,
  DPDY,
  DPDY_COARSE,
  DPDY_FINE,
  FWIDTH,
  FWIDTH_COARSE,
  FWIDTH_FINE,

  /** Address, then value. It and all that follow it are ordered. */
  STORE,
  /** Makes the invocation a helper. */
  DISCARD,
  STORAGE_BARRIER,
  TEXTURE_BARRIER,
  WORKGROUP_BARRIER,

  ATOMIC_ADD,
  ATOMIC_AND,
  /** Address, expected value, new value; gives the old value. It never fails without cause. */
  ATOMIC_COMPARE_EXCHANGE,
  ATOMIC_EXCHANGE,
  ATOMIC_LOAD,
  ATOMIC_MAX,
  ATOMIC_MIN,
  ATOMIC_OR,
  ATOMIC_STORE,
  ATOMIC_SUB,
  ATOMIC_XOR,

  QUAD_BROADCAST,
  QUAD_SWAP_DIAGONAL,
  QUAD_SWAP_X,
  QUAD_SWAP_Y,
  SUBGROUP_ADD,
  SUBGROUP_ALL,
  SUBGROUP_AND,
  SUBGROUP_ANY,
  SUBGROUP_BALLOT,
  SUBGROUP_BROADCAST,
  SUBGROUP_BROADCAST_FIRST,
  SUBGROUP_ELECT,
  SUBGROUP_EXCLUSIVE_ADD,
  SUBGROUP_EXCLUSIVE_MUL,
  SUBGROUP_INCLUSIVE_ADD,
  SUBGROUP_INCLUSIVE_MUL,
  SUBGROUP_MAX,
  SUBGROUP_MIN,
  SUBGROUP_MUL,
  SUBGROUP_OR,
  SUBGROUP_SHUFFLE,
  SUBGROUP_SHUFFLE_DOWN,
  SUBGROUP_SHUFFLE_UP,
  SUBGROUP_SHUFFLE_XOR,
  SUBGROUP_XOR;

  private static final Map<String, Opcode> BY_LETTERS =
      Arrays.stream(values())
          .collect(
              Collectors.toUnmodifiableMap(each -> each.name().replace("_", ""), each -> each));

  /** The operation that is spelt like a built-in function, such as {@code inverseSqrt}. */
  public static Optional<Opcode> named(String name) {
    return Optional.ofNullable(BY_LETTERS.get(name.toUpperCase(Locale.ROOT)));
  }

  @Override
  public boolean isOrdered() {
    return compareTo(STORE) >= 0;
  }

  public boolean isAtomic() {
    return name().startsWith("ATOMIC_");
  }

  /** Whether invocations of a subgroup or quad exchange values. */
  public boolean isCollective() {
    return compareTo(QUAD_BROADCAST) >= 0;
  }
}
