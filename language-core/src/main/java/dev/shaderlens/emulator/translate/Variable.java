package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.library.Scalars;

/** A variable that needs no memory: the {@link State} of each path says what values it holds. */
final class Variable implements Storage {
  private final int id;
  private final Scalars unassigned;

  /** The id is that of the {@code OpVariable}, or 0. */
  Variable(int id, Scalars unassigned) {
    this.id = id;
    this.unassigned = unassigned;
  }

  int id() {
    return id;
  }

  /** What it holds until something is stored in it. */
  Scalars unassigned() {
    return unassigned;
  }
}
