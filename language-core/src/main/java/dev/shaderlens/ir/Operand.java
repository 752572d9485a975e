package dev.shaderlens.ir;

import dev.shaderlens.type.Type;

/** What an operation works on: a value, or the address of some memory. */
public sealed interface Operand permits Constant, Temporary, Address {
  /** The value's type, or that of what is stored at the address. */
  Type type();
}
