package dev.shaderlens.spirv;

/** Words that are not a SPIR-V module, or that use a part of SPIR-V we do not know. */
public final class InvalidSpirvException extends RuntimeException {
  public InvalidSpirvException(String message) {
    super(message);
  }
}
