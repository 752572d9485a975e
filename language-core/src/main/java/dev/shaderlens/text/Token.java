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

  public boolean isWord() {
    return kind == Kind.NAME || kind == Kind.KEYWORD;
  }

  public boolean opens() {
    return kind == Kind.TEMPLATE_OPEN
        || (kind == Kind.PUNCTUATION && (is("(") || is("[") || is("{")));
  }

  public boolean closes() {
    return kind == Kind.TEMPLATE_CLOSE
        || (kind == Kind.PUNCTUATION && (is(")") || is("]") || is("}")));
  }
}
