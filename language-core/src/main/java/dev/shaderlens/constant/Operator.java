package dev.shaderlens.constant;

/** The operators that compute a value from one or two others. */
public enum Operator {
  NEGATE("-"),
  NOT("!"),
  COMPLEMENT("~"),
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  AND("&"),
  OR("|"),
  XOR("^"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  LOGICAL_AND("&&"),
  LOGICAL_OR("||"),
  LOGICAL_XOR("^^"),
  EQUAL("=="),
  NOT_EQUAL("!="),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">=");

  private final String spelling;

  Operator(String spelling) {
    this.spelling = spelling;
  }

  public boolean isComparison() {
    return compareTo(EQUAL) >= 0;
  }

  public boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT;
  }

  public boolean shortCircuits() {
    return this == LOGICAL_AND || this == LOGICAL_OR;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
