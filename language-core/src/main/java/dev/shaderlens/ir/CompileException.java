package dev.shaderlens.ir;

import dev.shaderlens.diagnostic.Diagnostic;

/** Stops compiling or running a shader, for a reason that its author should see. */
public final class CompileException extends RuntimeException {
  private final transient Diagnostic diagnostic;

  public CompileException(Diagnostic diagnostic) {
    super(diagnostic.message());
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
