package dev.shaderlens.diagnostic;

import java.util.Locale;

/** How much a diagnostic matters. Only errors make a shader invalid. */
public enum Severity {
  ERROR,
  WARNING,
  INFO,
  /** Unused or unreachable code, which editors fade. */
  HINT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
