package dev.shaderlens.type;

import java.util.Locale;

/** Where a variable lives. */
public enum AddressSpace {
  FUNCTION,
  PRIVATE,
  WORKGROUP,
  UNIFORM,
  STORAGE,
  IMMEDIATE,
  /** Textures and samplers. */
  HANDLE,
  /** What a stage receives. WGSL cannot name this space. */
  INPUT,
  /** What a stage hands on. WGSL cannot name this space. */
  OUTPUT;

  /** Whether the host fills this memory, so that its layout can be observed. */
  public boolean isHostShared() {
    return this == UNIFORM || this == STORAGE || this == IMMEDIATE;
  }

  public Access defaultAccess() {
    return isHostShared() || this == HANDLE || this == INPUT ? Access.READ : Access.READ_WRITE;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
