package dev.shaderlens.ir;

import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import org.jspecify.annotations.Nullable;

/** A value that is computed once: a result or a parameter. Each instance is a different value. */
public final class Temporary implements Operand {
  private final Type type;
  private final String name;
  private final @Nullable Span place;

  public Temporary(Type type) {
    this(type, "");
  }

  public Temporary(Type type, String name) {
    this(type, name, null);
  }

  /** A parameter, with where the source declares it. */
  public Temporary(Type type, String name, @Nullable Span place) {
    this.place = place;
    this.type = type;
    this.name = name;
  }

  @Override
  public Type type() {
    return type;
  }

  public @Nullable Span place() {
    return place;
  }

  /** The author's name for the value, or the empty string. */
  public String name() {
    return name;
  }
}
