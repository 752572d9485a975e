package dev.shaderlens.emulator.resource;

/** A shader cannot be run: it is past a limit, never ends, or lacks a resource. */
public final class EmulatorException extends RuntimeException {
  private final int line;

  public EmulatorException(String message) {
    this(message, 0);
  }

  public EmulatorException(String message, int line) {
    super(message);
    this.line = line;
  }

  /** The source line at fault, or 0 when there is none. */
  public int line() {
    return line;
  }
}
