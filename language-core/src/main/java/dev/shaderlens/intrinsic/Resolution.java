package dev.shaderlens.intrinsic;

/** The outcome of looking up a call in an {@link IntrinsicTable}. */
public sealed interface Resolution permits Resolved, Mismatch {}
