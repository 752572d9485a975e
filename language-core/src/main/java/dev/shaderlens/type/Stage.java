package dev.shaderlens.type;

/** A stage of a pipeline. */
public enum Stage {
  VERTEX,
  FRAGMENT,
  COMPUTE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
