package dev.shaderlens.text;

/** A token of either language, as editors and the formatter see it. */
public record Token(Kind kind, Span span, String text) {
  public enum Kind {
    NAME,
    KEYWORD,
    NUMBER,
    COMMENT,
    /** An operator, a bracket or a separator. */
    PUNCTUATION,
    /** A {@code <} that opens a template list. */
    TEMPLATE_OPEN,
    TEMPLATE_CLOSE,
    /** A line that starts with {@code #}. */
    DIRECTIVE,
    /** Text that the language has no token for. */
    INVALID
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }
}
