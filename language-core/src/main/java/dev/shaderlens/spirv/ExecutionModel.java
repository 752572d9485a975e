package dev.shaderlens.spirv;

import java.util.Optional;

/** The stage of an entry point. */
public enum ExecutionModel implements Code {
  VERTEX(0),
  FRAGMENT(4),
  GL_COMPUTE(5);

  private final int code;

  ExecutionModel(int code) {
    this.code = code;
  }

  public static Optional<ExecutionModel> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
