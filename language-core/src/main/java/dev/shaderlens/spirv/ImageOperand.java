package dev.shaderlens.spirv;

/**
 * The optional operands of an image instruction, as bits of a mask, in the order they follow it.
 */
public enum ImageOperand implements Code {
  BIAS(0x0001),
  LOD(0x0002),
  GRAD(0x0004),
  CONST_OFFSET(0x0008),
  OFFSET(0x0010),
  CONST_OFFSETS(0x0020),
  SAMPLE(0x0040),
  MIN_LOD(0x0080);

  private final int code;

  ImageOperand(int code) {
    this.code = code;
  }

  @Override
  public int code() {
    return code;
  }
}
