package dev.shaderlens.emulator.resource;

/** A test of a new depth against a stored one. */
public enum Comparison {
  NEVER,
  LESS,
  EQUAL,
  LESS_EQUAL,
  GREATER,
  NOT_EQUAL,
  GREATER_EQUAL,
  ALWAYS;

  // The constants are so ordered that each bit of the ordinal admits one outcome.
  public boolean passesLess() {
    return (ordinal() & 1) != 0;
  }

  public boolean passesEqual() {
    return (ordinal() & 2) != 0;
  }

  public boolean passesGreater() {
    return (ordinal() & 4) != 0;
  }
}
