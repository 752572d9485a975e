package dev.shaderlens.constant;

import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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

  private static final Map<String, Operator> BINARY =
      EnumSet.range(ADD, GREATER_OR_EQUAL).stream()
          .collect(Collectors.toUnmodifiableMap(Operator::toString, operator -> operator));

  private final String spelling;

  Operator(String spelling) {
    this.spelling = spelling;
  }

  public static Operator binary(String spelling) {
    return Objects.requireNonNull(BINARY.get(spelling), spelling);
  }

  /** The operator in a sign such as {@code +=} or {@code ++}; null for {@code =}. */
  public static @Nullable Operator ofUpdate(String sign) {
    return BINARY.get(sign.substring(0, sign.length() - 1));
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
