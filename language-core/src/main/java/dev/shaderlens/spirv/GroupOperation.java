package dev.shaderlens.spirv;

import java.util.Optional;

/** How a subgroup operation combines its invocations. */
public enum GroupOperation implements Code {
  REDUCE(0),
  INCLUSIVE_SCAN(1),
  EXCLUSIVE_SCAN(2),
  CLUSTERED_REDUCE(3);

  private final int code;

  GroupOperation(int code) {
    this.code = code;
  }

  public static Optional<GroupOperation> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
