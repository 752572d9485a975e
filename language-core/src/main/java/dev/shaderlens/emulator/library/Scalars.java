package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.lanes.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A value of any type, split into its scalars. A matrix lists its columns one after another. */
public record Scalars(List<Value> values) {
  public static Scalars of(Value... values) {
    return new Scalars(List.of(values));
  }

  public static Scalars repeat(int count, Value value) {
    return new Scalars(Collections.nCopies(count, value));
  }

  public static Scalars generate(int count, IntFunction<Value> generator) {
    Value[] values = new Value[count];
    Arrays.setAll(values, generator);
    return new Scalars(Arrays.asList(values));
  }

  public static Scalars join(List<Scalars> parts) {
    List<Value> values = new ArrayList<>();
    parts.forEach(part -> values.addAll(part.values));
    return new Scalars(values);
  }

  public int size() {
    return values.size();
  }

  public Value first() {
    return values.getFirst();
  }

  /** A scalar; a lone one stands for a vector of any length. */
  public Value get(int index) {
    return values.get(size() == 1 ? 0 : index);
  }

  public Scalars slice(int start, int count) {
    return new Scalars(values.subList(start, start + count));
  }

  public Scalars followedBy(Scalars more) {
    return join(List.of(this, more));
  }

  public Scalars replacing(int start, Scalars part) {
    return generate(
        size(), i -> i >= start && i < start + part.size() ? part.get(i - start) : get(i));
  }

  public Scalars map(UnaryOperator<Value> function) {
    return generate(size(), i -> function.apply(get(i)));
  }

  public Scalars zip(Scalars other, BinaryOperator<Value> function) {
    return generate(Math.max(size(), other.size()), i -> function.apply(get(i), other.get(i)));
  }

  public Value reduce(BinaryOperator<Value> function) {
    return values.stream().reduce(function).orElseThrow();
  }

  public Scalars times(Value factor) {
    return map(value -> value.times(factor));
  }

  public Scalars minus(Scalars other) {
    return zip(other, Value::minus);
  }

  public Value dot(Scalars other) {
    Value sum = get(size() - 1).times(other.get(size() - 1));
    for (int i = size() - 2; i >= 0; i--) {
      sum = sum.plus(get(i).times(other.get(i)));
    }
    return sum;
  }

  /** These values where a condition holds, and others elsewhere. */
  public Scalars where(Value condition, Scalars otherwise) {
    return zip(otherwise, condition::select);
  }
}
