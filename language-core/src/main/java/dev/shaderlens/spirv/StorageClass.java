package dev.shaderlens.spirv;

import java.util.Optional;

/** Where a variable lives. */
public enum StorageClass implements Code {
  UNIFORM_CONSTANT(0),
  INPUT(1),
  UNIFORM(2),
  OUTPUT(3),
  WORKGROUP(4),
  PRIVATE(6),
  FUNCTION(7),
  PUSH_CONSTANT(9),
  IMAGE(11),
  STORAGE_BUFFER(12);

  private final int code;

  StorageClass(int code) {
    this.code = code;
  }

  public static Optional<StorageClass> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
