package dev.shaderlens.spirv;

import java.util.Optional;

/** The dimensionality of an image. */
public enum Dim implements Code {
  D1(0),
  D2(1),
  D3(2),
  CUBE(3),
  RECT(4),
  BUFFER(5),
  SUBPASS_DATA(6);

  private final int code;

  Dim(int code) {
    this.code = code;
  }

  public static Optional<Dim> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
