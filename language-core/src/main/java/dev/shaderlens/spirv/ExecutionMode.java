package dev.shaderlens.spirv;

import java.util.Map;
import java.util.Optional;

/** A setting of an entry point. */
public enum ExecutionMode implements Code {
  ORIGIN_UPPER_LEFT(7),
  EARLY_FRAGMENT_TESTS(9),
  DEPTH_REPLACING(12),
  DEPTH_GREATER(14),
  DEPTH_LESS(15),
  LOCAL_SIZE(17),
  LOCAL_SIZE_ID(38);

  private static final Map<Integer, ExecutionMode> BY_CODE = Code.index(values());
  private final int code;

  ExecutionMode(int code) {
    this.code = code;
  }

  public static Optional<ExecutionMode> of(int code) {
    return Optional.ofNullable(BY_CODE.get(code));
  }

  @Override
  public int code() {
    return code;
  }
}
