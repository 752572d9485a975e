package dev.shaderlens.type;

import java.util.Locale;

/** What may be done with memory or a storage texture. */
public enum Access {
  READ,
  WRITE,
  READ_WRITE,
  /** For the storage textures of wgpu that atomic functions change. */
  ATOMIC;

  public boolean canRead() {
    return this == READ || this == READ_WRITE;
  }

  public boolean canWrite() {
    return this != READ;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
