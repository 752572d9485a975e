package dev.shaderlens.type;

import java.util.Locale;

/** What may be done with memory or a storage texture. */
public enum Access {
  READ,
  WRITE,
  READ_WRITE;

  public boolean canRead() {
    return this != WRITE;
  }

  public boolean canWrite() {
    return this != READ;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
