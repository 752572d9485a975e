package dev.shaderlens.spirv;

import java.util.Map;
import java.util.Optional;

/** What can be said about an id or a member. */
public enum Decoration implements Code {
  RELAXED_PRECISION(0),
  SPEC_ID(1),
  BLOCK(2),
  BUFFER_BLOCK(3),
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
  OFFSET(35),
  NO_CONTRACTION(42),
  INPUT_ATTACHMENT_INDEX(43);

  private static final Map<Integer, Decoration> BY_CODE = Code.index(values());
  private final int code;

  Decoration(int code) {
    this.code = code;
  }

  public static Optional<Decoration> of(int code) {
    return Optional.ofNullable(BY_CODE.get(code));
  }

  @Override
  public int code() {
    return code;
  }
}
