package dev.shaderlens.emulator.run;

/** Which kernels run a shader's arithmetic. The results are the same. */
public enum Tier {
  /** One kernel for each operation. */
  INTERPRETER,
  /** One kernel for each run of operations, from the start, even while that is slow. */
  FUSED,
  /** The interpreter at first, and fused kernels for the hot runs as they become ready. */
  ADAPTIVE
}
