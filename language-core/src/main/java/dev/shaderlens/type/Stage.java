package dev.shaderlens.type;

import java.util.Locale;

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
