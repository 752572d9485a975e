package dev.shaderlens.ir;

import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A variable, or a part of it. Indices and offsets are {@code u32} values within bounds. */
public record Address(Variable root, List<Step> steps) implements Operand {
  /** A move to something of {@code type}. */
  public sealed interface Step {
    Type type();
  }

  public record Member(Type type, int index) implements Step {}

  /** An element of an array, a column of a matrix or a component of a vector. */
  public record Element(Type type, Operand index) implements Step {}

  /** {@code size} bytes of the variable from {@code offset} on. It is always the first step. */
  public record View(Type type, Operand offset, Operand size) implements Step {}

  @Override
  public Type type() {
    return steps.isEmpty() ? root.type() : steps.getLast().type();
  }

  public Address part(int index) {
    return type() instanceof StructType struct
        ? then(new Member(struct.part(index), index))
        : element(Constant.u32(index));
  }

  public Address element(Operand index) {
    return then(new Element(type().part(0), index));
  }

  /** Looks at the root's bytes as another type, whatever this address looked at. */
  public Address view(Type type, Operand offset, Operand size) {
    return new Address(root, List.of(new View(type, offset, size)));
  }

  public Address withRoot(Variable other) {
    return new Address(other, steps);
  }

  /** The values that the steps use. */
  public List<Operand> operands() {
    List<Operand> operands = new ArrayList<>();
    for (Step step : steps) {
      switch (step) {
        case Member _ -> {}
        case Element element -> operands.add(element.index);
        case View view -> Collections.addAll(operands, view.offset, view.size);
      }
    }
    return operands;
  }

  /** The same path with other values. They are replaced in the order of {@link #operands}. */
  public Address map(UnaryOperator<Operand> replace) {
    List<Step> mapped = new ArrayList<>();
    for (Step step : steps) {
      mapped.add(
          switch (step) {
            case Member member -> member;
            case Element(Type type, Operand index) -> new Element(type, replace.apply(index));
            case View(Type type, Operand offset, Operand size) ->
                new View(type, replace.apply(offset), replace.apply(size));
          });
    }
    return new Address(root, mapped);
  }

  /** What is equal for all addresses that differ only in their values. */
  public Address shape() {
    return map(_ -> Constant.u32(0));
  }

  private Address then(Step step) {
    return new Address(root, Stream.concat(steps.stream(), Stream.of(step)).toList());
  }
}
