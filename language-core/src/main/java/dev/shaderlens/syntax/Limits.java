package dev.shaderlens.syntax;

/** How much source both front ends accept. Past a limit they refuse with one error. */
public final class Limits {
  public static final int FILE_LENGTH = 4_000_000;

  public static final int FILE_TOKENS = 1_000_000;

  public static final int DECLARATIONS = 100_000;

  /** Of errors in one file, and as many again of milder diagnostics. The rest are left out. */
  public static final int DIAGNOSTICS = 1000;

  /** Brackets of all kinds inside each other. */
  public static final int NESTING = 255;

  /** Operations applied to the result of another, as in a long sum. Chrome has the same limit. */
  public static final int EXPRESSION_DEPTH = 512;

  private Limits() {}
}
