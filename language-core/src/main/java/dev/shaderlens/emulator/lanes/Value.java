package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.List;
import java.util.OptionalInt;

/**
 * Thirty-two bits for each lane. Its methods add operations to the program that it belongs to:
 * {@code plus}, {@code times} and the like take the bits as floats, {@code add}, {@code multiply}
 * and the like as integers.
 */
public final class Value implements Statement {
  private final Region home;
  private Source source;
  private boolean varying;

  Value(Source source, Region home) {
    this.source = source;
    this.home = home;
    this.varying = source instanceof Source.Atomic;
    inheritVariation();
  }

  public Source source() {
    return source;
  }

  public Builder builder() {
    return home.builder;
  }

  @Override
  public List<Value> inputs() {
    return source.inputs();
  }

  /** Whether lanes may differ. Inside a loop, this is final only once the program is. */
  public boolean isVarying() {
    return varying;
  }

  /** Whether this is the same for every lane of a whole draw or dispatch. */
  public boolean isInvariant() {
    return !varying && home.depth == 0;
  }

  public OptionalInt constant() {
    return source instanceof Source.Constant(int bits) ? OptionalInt.of(bits) : OptionalInt.empty();
  }

  public boolean isConstant(int bits) {
    return source instanceof Source.Constant constant && constant.bits() == bits;
  }

  public boolean isTrue() {
    return isConstant(-1);
  }

  public boolean isFalse() {
    return isConstant(0);
  }

  /** Whether the top bit is plainly zero, as it is after most shifts and masks. */
  public boolean hasClearSignBit() {
    int operand =
        inputs().size() == 2
            ? inputs().getLast().constant().orElse(Integer.MIN_VALUE)
            : Integer.MIN_VALUE;
    return (is(Primitive.AND) && operand >= 0)
        || (is(Primitive.SHIFT_RIGHT) && operand % Integer.SIZE != 0);
  }

  Region home() {
    return home;
  }

  void recompute(Source better) {
    source = better;
  }

  boolean is(Primitive primitive) {
    return source instanceof Source.Apply apply && apply.primitive() == primitive;
  }

  /** Says whether this became varying just now. */
  boolean varyIf(boolean condition) {
    boolean news = condition && !varying;
    varying |= condition;
    return news;
  }

  boolean inheritVariation() {
    boolean changed = false;
    for (Value input : source.inputs()) {
      changed |= varyIf(input.varying);
    }
    return changed;
  }

  public Value apply(Primitive primitive) {
    return builder().apply(primitive, this);
  }

  public Value apply(Primitive primitive, Value other) {
    return builder().apply(primitive, this, other);
  }

  public Value select(Value ifTrue, Value ifFalse) {
    return builder().apply(Primitive.SELECT, this, ifTrue, ifFalse);
  }

  public Value both(Value other) {
    return apply(Primitive.BOTH, other);
  }

  public Value either(Value other) {
    return apply(Primitive.EITHER, other);
  }

  public Value not() {
    return apply(Primitive.NOT);
  }

  public Value add(Value other) {
    return apply(Primitive.ADD, other);
  }

  public Value add(int other) {
    return add(builder().integer(other));
  }

  public Value subtract(Value other) {
    return apply(Primitive.SUBTRACT, other);
  }

  public Value subtractFrom(int other) {
    return builder().integer(other).subtract(this);
  }

  public Value multiply(Value other) {
    return apply(Primitive.MULTIPLY, other);
  }

  public Value multiply(int other) {
    return multiply(builder().integer(other));
  }

  public Value and(Value other) {
    return apply(Primitive.AND, other);
  }

  public Value and(int other) {
    return and(builder().integer(other));
  }

  public Value or(Value other) {
    return apply(Primitive.OR, other);
  }

  public Value xor(Value other) {
    return apply(Primitive.XOR, other);
  }

  public Value xor(int other) {
    return xor(builder().integer(other));
  }

  public Value shiftLeft(Value count) {
    return apply(Primitive.SHIFT_LEFT, count);
  }

  public Value shiftLeft(int count) {
    return shiftLeft(builder().integer(count));
  }

  public Value shiftRight(Value count) {
    return apply(Primitive.SHIFT_RIGHT, count);
  }

  public Value shiftRight(int count) {
    return shiftRight(builder().integer(count));
  }

  public Value shiftRightSigned(int count) {
    return apply(Primitive.SHIFT_RIGHT_SIGNED, builder().integer(count));
  }

  public Value clampSigned(Value low, Value high) {
    return apply(Primitive.MAX_SIGNED, low).apply(Primitive.MIN_SIGNED, high);
  }

  public Value equal(Value other) {
    return apply(Primitive.EQUAL, other);
  }

  public Value equal(int other) {
    return equal(builder().integer(other));
  }

  public Value lessSigned(Value other) {
    return apply(Primitive.LESS_SIGNED, other);
  }

  public Value lessUnsigned(Value other) {
    return apply(Primitive.LESS_UNSIGNED, other);
  }

  public Value toFloat() {
    return apply(Primitive.SIGNED_TO_FLOAT);
  }

  public Value plus(Value other) {
    return apply(Primitive.PLUS, other);
  }

  public Value plus(double other) {
    return plus(builder().number(other));
  }

  public Value minus(Value other) {
    return apply(Primitive.MINUS, other);
  }

  public Value from(double minuend) {
    return builder().number(minuend).minus(this);
  }

  public Value times(Value other) {
    return apply(Primitive.TIMES, other);
  }

  public Value times(double other) {
    return times(builder().number(other));
  }

  public Value over(Value other) {
    return apply(Primitive.OVER, other);
  }

  public Value reciprocal() {
    return builder().number(1).over(this);
  }

  public Value fma(Value factor, Value addend) {
    return builder().apply(Primitive.FMA, this, factor, addend);
  }

  public Value negate() {
    return apply(Primitive.NEGATE);
  }

  public Value abs() {
    return apply(Primitive.ABS);
  }

  public Value sqrt() {
    return apply(Primitive.SQRT);
  }

  public Value floor() {
    return apply(Primitive.FLOOR);
  }

  public Value min(Value other) {
    return apply(Primitive.MIN, other);
  }

  public Value max(Value other) {
    return apply(Primitive.MAX, other);
  }

  /** NaN becomes the lower bound. */
  public Value clamp(double low, double high) {
    return max(builder().number(low)).min(builder().number(high));
  }

  public Value below(Value other) {
    return apply(Primitive.BELOW, other);
  }

  public Value below(double other) {
    return below(builder().number(other));
  }

  public Value atMost(Value other) {
    return apply(Primitive.AT_MOST, other);
  }

  public Value sameAs(Value other) {
    return apply(Primitive.SAME_AS, other);
  }

  public Value toSigned() {
    return apply(Primitive.FLOAT_TO_SIGNED);
  }
}
