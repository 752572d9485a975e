package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.text.Span;

/** The mistakes in WGSL that its text alone shows. */
public enum SyntaxProblem implements Problem {
  RESERVED_WORD("`%s` is a reserved word, so it cannot be a name."),
  DOUBLE_UNDERSCORE("A name cannot start with two underscores."),
  MIXED_OPERATORS("`%s` and `%s` cannot be combined without parentheses."),
  NOT_A_STATEMENT("This expression is not a statement; assign its value, or drop it with `_ =`."),
  NOT_IN_FOR_HEADER("This statement cannot be the %s of a `for` loop."),
  ELSE_AFTER_ELSE("An `if` statement cannot go on after its final `else`."),
  NO_ATTRIBUTES_HERE("Attributes cannot be put on %s."),
  TYPE_BEFORE_NAME(
      "A declaration starts with `var`, `let` or `const`, and any type follows the name."),
  OLD_SYNTAX("%s is older WGSL; today it is %s.");

  private final String template;

  SyntaxProblem(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }

  /** A finding about a spelling that another has replaced, or that is gone if that is empty. */
  public static Finding outdated(Span span, String old, String modern) {
    return OLD_SYNTAX
        .at(span, "`" + old + "`", modern.isEmpty() ? "left out" : "`" + modern + "`")
        .fix(
            modern.isEmpty() ? "Remove `" + old + "`" : "Change to `" + modern + "`", span, modern);
  }
}
