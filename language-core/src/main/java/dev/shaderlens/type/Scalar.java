package dev.shaderlens.type;

/** The scalar types. Abstract ones are those of literals and constants that have no type yet. */
public enum Scalar implements Type {
  BOOL("bool", 4),
  ABSTRACT_INT("abstract-int", 8),
  ABSTRACT_FLOAT("abstract-float", 8),
  I32("i32", 4),
  U32("u32", 4),
  F32("f32", 4),
  F16("f16", 2),
  /** SkSL's {@code half}: a type of its own to the checker, stored and computed as {@code f32}. */
  HALF("half", 4),
  /** SkSL's {@code short}, stored and computed as {@code i32}. */
  SHORT("short", 4),
  /** SkSL's {@code ushort}, stored and computed as {@code u32}. */
  USHORT("ushort", 4),
  /** Only wgpu has the 64-bit numbers, and they are checked but not compiled. */
  I64("i64", 8),
  U64("u64", 8),
  F64("f64", 8);

  private final String spelling;
  private final int bytes;

  Scalar(String spelling, int bytes) {
    this.spelling = spelling;
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public boolean isAbstract() {
    return this == ABSTRACT_INT || this == ABSTRACT_FLOAT;
  }

  public boolean isFloat() {
    return this == ABSTRACT_FLOAT || this == F32 || this == F16 || this == HALF || this == F64;
  }

  public boolean isInteger() {
    return this != BOOL && !isFloat();
  }

  public boolean isUnsigned() {
    return this == U32 || this == USHORT || this == U64;
  }

  public boolean isWide() {
    return this == I64 || this == U64;
  }

  /** The type that holds this one's values at run time. */
  public Scalar concrete() {
    return switch (this) {
      case ABSTRACT_INT, SHORT -> I32;
      case ABSTRACT_FLOAT, HALF -> F32;
      case USHORT -> U32;
      default -> this;
    };
  }

  /** Spells a vector or matrix of this scalar, by its short alias if it has one. */
  String suffixed(String shape) {
    return switch (this) {
      case I32 -> shape + "i";
      case U32 -> shape + "u";
      case F32 -> shape + "f";
      case F16 -> shape + "h";
      default -> shape + "<" + this + ">";
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
