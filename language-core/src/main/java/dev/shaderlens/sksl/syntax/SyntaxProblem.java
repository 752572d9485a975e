package dev.shaderlens.sksl.syntax;

import dev.shaderlens.diagnostic.Problem;

/** The messages about SkSL's text. */
enum SyntaxProblem implements Problem {
  RESERVED_WORD("`%s` is reserved in SkSL."),
  NO_PREPROCESSOR("SkSL has no preprocessor, so `%s` is not available."),
  INVALID_DIRECTIVE("This directive must read %s, alone on its line at the top level."),
  PRECISION_STATEMENT(
      "SkSL has no `precision` statement; write `half` for medium precision and `float` for high."),
  FLOAT_SUFFIX("SkSL's numbers have no `f` suffix."),
  INVALID_OCTAL("A leading zero makes `%s` octal, which has no digits 8 and 9."),
  NUMBER_TOO_LARGE("`%s` does not fit in 32 bits."),
  REPEATED_QUALIFIER("`%s` repeats a qualifier that is already here."),
  MISPLACED_LAYOUT("There can be one `layout(…)`, before all other qualifiers."),
  MISPLACED_DEFAULT("`default` must be the last clause of its `switch`."),
  PARSE_DEPTH(
      "Skia refuses code that nests, or chains operators or `else if`, more than 50 deep; split"
          + " this up.");

  private final String template;

  SyntaxProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
