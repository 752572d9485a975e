package dev.shaderlens.diagnostic;

import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;

/** The messages that both languages use. */
public enum CommonProblem implements Problem {
  EXPECTED("Expected %s, but found %s."),
  INCOMPLETE("Expected %s after this `%s`."),
  MISSING_TOKEN("A `%s` is missing after this `%s`."),
  UNEXPECTED_TOKEN("This `%s` does not belong here."),
  UNCLOSED_BRACE("This `{` is never closed."),
  UNCLOSED_COMMENT("This comment is never closed."),
  INVALID_CHARACTER("The character %s cannot be used here."),
  TOO_DEEP("This code nests more than %s levels deep."),
  TOO_LARGE("This file has more than %s %s, which is too large to check."),
  NOT_TEXT("This file has a NUL character, so it is binary or UTF-16; shaders are UTF-8 text."),
  INTERNAL_ERROR("Shaderlens failed to check this declaration: %s."),
  UNKNOWN_NAME("There is no %s named `%s`."),
  UNKNOWN_MEMBER("`%s` has no member `%s`."),
  REDECLARED("`%s` is already declared in this scope."),
  TYPE_MISMATCH("%s must be `%s`, but this is `%s`."),
  ARGUMENT_COUNT("`%s` takes %s, but is given %s."),
  NO_MATCHING_OVERLOAD("%s"),
  CONSTANT_EVALUATION("%s"),
  UNUSED(Severity.HINT, "`%s` is never used."),
  UNREACHABLE(Severity.HINT, "This code is never reached.");

  private final Severity severity;
  private final String template;

  CommonProblem(String template) {
    this(Severity.ERROR, template);
  }

  CommonProblem(Severity severity, String template) {
    this.severity = severity;
    this.template = template;
  }

  @Override
  public Severity severity() {
    return severity;
  }

  @Override
  public String template() {
    return template;
  }

  public static Finding redeclared(String name, Span again, Place first) {
    return REDECLARED.at(again, name).note(first, "It is first declared here.");
  }

  public static Finding argumentCount(Span call, String callee, int wanted, int given) {
    return ARGUMENT_COUNT.at(call, callee, Wording.count(wanted, "argument"), given);
  }
}
