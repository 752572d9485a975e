package dev.shaderlens.spirv;

/** A setting of an entry point. */
public enum ExecutionMode implements Code {
  ORIGIN_UPPER_LEFT(7),

  DEPTH_REPLACING(12),
  DEPTH_GREATER(14),
  DEPTH_LESS(15),
  LOCAL_SIZE(17),
  LOCAL_SIZE_ID(38);

  private final int code;

  ExecutionMode(int code) {
    this.code = code;
  }

  @Override
  public int code() {
    return code;
  }
}
