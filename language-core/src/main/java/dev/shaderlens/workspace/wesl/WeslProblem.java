package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Problem;

/** The mistakes in WESL's own syntax, and in linking. */
public enum WeslProblem implements Problem {
  INVALID_IMPORT("This import needs %s here."),
  INVALID_CONDITION(
      "A condition is made of flags, `true`, `false`, `!`, `&&`, `||` and parentheses."),
  MISPLACED_CONDITION("`@%s` must %s."),
  UNKNOWN_PACKAGE("There is no package or imported module named `%s`."),
  UNKNOWN_MODULE("There is no module `%s`."),
  UNKNOWN_ITEM("`%s` does not declare `%s`."),
  MODULE_AS_ITEM("`%s` is a module, so `::` and a name must follow it."),
  CONFLICTING_IMPORT("`%s` already means something else in this file."),
  MISSING_CONSTANT(
      "The host's constant `%s` needs a value, from `--constant` or `shaderlens.json`."),
  INVALID_MANIFEST("%s");

  private final String template;

  WeslProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
