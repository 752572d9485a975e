package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.diagnostic.Severity;

/** The mistakes in putting a program together from several places. */
public enum WorkspaceProblem implements Problem {
  INVALID_CONFIGURATION("%s"),
  MISSING_PRELUDE("The prelude `%s` is missing, or is not UTF-8 text."),
  MISSING_INCLUDE(
      "`%s` is not in this folder or one above it, so unknown names are not reported.") {
    @Override
    public Severity severity() {
      return Severity.WARNING;
    }
  },
  UNMATCHED_DIRECTIVE("This directive has no %s.");

  private final String template;

  WorkspaceProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
