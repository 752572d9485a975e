package dev.shaderlens.syntax;

/** How much source both front ends accept. Past a limit they refuse with one error. */
public final class Limits {
  public static final int FILE_LENGTH = 8_000_000;

  /** Brackets of all kinds inside each other. */
  public static final int NESTING = 255;

  /** Operations applied to the result of another, as in a long sum. Chrome has the same limit. */
  public static final int EXPRESSION_DEPTH = 512;

  private Limits() {}
}
