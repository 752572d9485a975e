package dev.shaderlens.ir;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Replaces variables that {@link SplitBufferAccess} saw as bytes with arrays of words: of {@code
 * vec4u} where the memory is uniform, and otherwise of {@code u32}.
 */
public final class BuffersAsWords implements Rewriter.Rule {
  private static final int WORD = 4;
  private static final int ROW = 16;
  private static final Type.Vector HALVES = new Type.Vector(Scalar.F16, 2);

  private final Predicate<Variable> chosen;
  private final Map<Variable, Variable> replacements = new HashMap<>();

  private BuffersAsWords(Predicate<Variable> chosen) {
    this.chosen = chosen;
  }

  public static IrModule run(IrModule module, Predicate<Variable> chosen) {
    return module.globals().stream().anyMatch(chosen)
        ? Rewriter.rewrite(module, new BuffersAsWords(chosen))
        : module;
  }

  @Override
  public Operand rewrite(IrBuilder builder, Statement.Apply apply) {
    if (apply.operands().isEmpty()
        || !(apply.operand(0) instanceof Address address)
        || !chosen.test(address.root())) {
      return builder.keep(apply);
    }
    Address words = replacements.computeIfAbsent(address.root(), BuffersAsWords::asWords).address();
    if (apply.operation() == Opcode.BUFFER_LENGTH) {
      return Offsets.times(builder, builder.apply(Opcode.ARRAY_LENGTH, Scalar.U32, words), WORD);
    }
    Operand offset = Offsets.of(builder, address);
    if (apply.operation() == Opcode.LOAD) {
      return load(builder, words, offset, address.type());
    }
    List<Operand> components = builder.parts(apply.operand(1));
    for (int i = 0; i < components.size(); i++) {
      store(builder, words, at(builder, offset, i, address.type()), components.get(i));
    }
    return apply.result();
  }

  private static Variable asWords(Variable variable) {
    Type element = hasRows(variable) ? new Type.Vector(Scalar.U32, ROW / WORD) : Scalar.U32;
    long count = Math.ceilDiv(Layout.of(variable.type()).size(), Layout.of(element).size());
    boolean fixed = Traits.of(variable.type()).fixedSize();
    return variable.retyped(
        new Type.Array(element, fixed ? new Count.Fixed((int) count) : Count.RUNTIME));
  }

  private static boolean hasRows(Variable variable) {
    return variable.space() == AddressSpace.UNIFORM || variable.space() == AddressSpace.IMMEDIATE;
  }

  private static Operand load(IrBuilder builder, Address words, Operand offset, Type type) {
    if (type == Scalar.F16) {
      Operand halves = builder.bitcast(load(builder, words, offset, Scalar.U32), HALVES);
      return component(builder, halves, indexWithin(builder, offset, WORD, 2));
    }
    if (type.scalar() == Scalar.F16 || (type instanceof Type.Vector && !hasRows(words.root()))) {
      return builder.construct(
          type, i -> load(builder, words, at(builder, offset, i, type), type.part(0)));
    }
    if (!hasRows(words.root())) {
      return builder.bitcast(
          builder.load(words.element(Offsets.quotient(builder, offset, WORD))), type);
    }
    Operand row = builder.load(words.element(Offsets.quotient(builder, offset, ROW)));
    return builder.bitcast(pick(builder, row, offset, IrBuilder.width(type)), type);
  }

  /** Takes words out of a row. Their alignment keeps them from crossing into the next. */
  private static Operand pick(IrBuilder builder, Operand row, Operand offset, int count) {
    if (count > 2) {
      return builder.leading(row, count);
    }
    if (count == 1) {
      return component(builder, row, indexWithin(builder, offset, ROW, WORD));
    }
    Operand skipped = Offsets.remainder(builder, offset, ROW);
    if (skipped instanceof Constant known) {
      return builder.swizzle(row, known.isZero() ? List.of(0, 1) : List.of(2, 3));
    }
    return builder.select(
        builder.binary(Operator.EQUAL, skipped, 0),
        builder.leading(row, 2),
        builder.swizzle(row, List.of(2, 3)));
  }

  private static void store(IrBuilder builder, Address words, Operand offset, Operand scalar) {
    Address word = words.element(Offsets.quotient(builder, offset, WORD));
    if (scalar.type() != Scalar.F16) {
      builder.store(word, builder.bitcast(scalar, Scalar.U32));
      return;
    }
    // Another invocation may be storing the other half of this word.
    Operand shift = Offsets.times(builder, Offsets.remainder(builder, offset, WORD), Byte.SIZE);
    Operand bits =
        builder.bitcast(
            builder.construct(HALVES, List.of(scalar, Constant.zero(Scalar.F16))), Scalar.U32);
    builder.apply(
        Opcode.ATOMIC_AND,
        Scalar.U32,
        word,
        builder.binary(Operator.SHIFT_RIGHT, Constant.u32(0xFFFF0000L), shift));
    builder.apply(
        Opcode.ATOMIC_OR, Scalar.U32, word, builder.binary(Operator.SHIFT_LEFT, bits, shift));
  }

  private static Operand at(IrBuilder builder, Operand offset, int component, Type type) {
    return Offsets.plus(
        builder,
        offset,
        Constant.u32((long) component * Objects.requireNonNull(type.scalar()).bytes()));
  }

  private static Operand indexWithin(IrBuilder builder, Operand offset, int outer, int inner) {
    return Offsets.quotient(builder, Offsets.remainder(builder, offset, outer), inner);
  }

  private static Operand component(IrBuilder builder, Operand vector, Operand index) {
    return index instanceof Constant known
        ? builder.part(vector, (int) known.integer())
        : builder.apply(Opcode.COMPONENT, vector.type().part(0), vector, index);
  }
}
