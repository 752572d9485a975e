package dev.shaderlens.ir;

import dev.shaderlens.type.Type;

/** A value that is computed once: a result or a parameter. Each instance is a different value. */
public final class Temporary implements Operand {
  private final Type type;
  private final String name;

  public Temporary(Type type) {
    this(type, "");
  }

  public Temporary(Type type, String name) {
    this.type = type;
    this.name = name;
  }

  @Override
  public Type type() {
    return type;
  }

  /** The author's name for the value, or the empty string. */
  public String name() {
    return name;
  }
}
