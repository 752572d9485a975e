package dev.shaderlens.spirv;

import java.util.Optional;

/** What can be said about an id or a member. */
public enum Decoration implements Code {
  SPEC_ID(1),
  BLOCK(2),

  ROW_MAJOR(4),
  COL_MAJOR(5),
  ARRAY_STRIDE(6),
  MATRIX_STRIDE(7),
  BUILT_IN(11),
  NO_PERSPECTIVE(13),
  FLAT(14),
  CENTROID(16),
  SAMPLE(17),
  INVARIANT(18),
  COHERENT(23),
  NON_WRITABLE(24),
  NON_READABLE(25),
  LOCATION(30),
  COMPONENT(31),
  INDEX(32),
  BINDING(33),
  DESCRIPTOR_SET(34),
  OFFSET(35);

  private final int code;

  Decoration(int code) {
    this.code = code;
  }

  public static Optional<Decoration> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
