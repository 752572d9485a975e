package dev.shaderlens.type;

/** The types that have no values. */
public enum Special implements Type {
  VOID,

  /** The type of broken code. Rules accept it anywhere, so that one mistake gives one error. */
  ERROR;

  @Override
  public String toString() {
    return this == VOID ? "void" : "?";
  }
}
