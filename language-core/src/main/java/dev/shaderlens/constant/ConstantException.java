package dev.shaderlens.constant;

import java.util.Objects;

/** A constant expression has no value. The message is one plain sentence for its author. */
public final class ConstantException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int argument;

  public ConstantException(String message) {
    this(message, -1);
  }

  public ConstantException(String message, int argument) {
    super(message, null, false, false);
    this.argument = argument;
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }

  /** The index of the faulty operand, or -1 if no single one is at fault. */
  public int argument() {
    return argument;
  }
}
