package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.Problem;

/** The mistakes in putting a program together from several places. */
public enum WorkspaceProblem implements Problem {
  INVALID_CONFIGURATION("%s"),
  MISSING_PRELUDE("The prelude `%s` is missing, or is not UTF-8 text.");

  private final String template;

  WorkspaceProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
