package dev.shaderlens.ir;

import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.text.Span;

/** What can stop a valid shader from being compiled or run. */
public enum CompileProblem implements Problem {
  NO_ENTRY_POINT("This shader has no %s."),
  UNKNOWN_OVERRIDE("This shader has no override `%s`."),
  OVERRIDE_WITHOUT_VALUE("The override `%s` has no default, so it needs a value."),
  OVERRIDE_OUT_OF_RANGE("The override `%s` is `%s`, which cannot hold %s."),
  PIPELINE_CREATION("%s This follows from the values of the overrides."),
  UNFIT_SUBGROUP_SIZE(
      "A subgroup size must be a power of two that divides the workgroup's width of %s, not %s."),
  COMPILE_LIMIT("This shader is too large to compile: %s."),
  NOT_IN_TARGET("%s cannot express %s."),
  CANNOT_RUN("This shader cannot be run: %s.");

  private final String template;

  CompileProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  /** The exception that reports this problem at a place in the file. */
  public CompileException raise(Span span, Object... particulars) {
    return new CompileException(at(span, particulars).resolve(_ -> span, text -> text));
  }
}
