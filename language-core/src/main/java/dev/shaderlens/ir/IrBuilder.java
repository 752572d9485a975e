package dev.shaderlens.ir;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes the body of a procedure. What follows an exit in its block is dropped. */
public final class IrBuilder {
  private List<Statement> current = new ArrayList<>();

  public void add(Statement statement) {
    if (!Statement.exits(current)) {
      current.add(statement);
    }
  }

  /** Whether some path leads to what is added next. */
  public boolean isReachable() {
    return Statement.completes(current);
  }

  /** Gives what {@code writer} writes, as a block of its own. */
  public List<Statement> block(Runnable writer) {
    List<Statement> outer = current;
    List<Statement> inner = new ArrayList<>();
    current = inner;
    writer.run();
    current = outer;
    return inner;
  }

  public Procedure finish(String name, List<Operand> parameters, Type result) {
    if (result != Special.VOID) {
      add(new Statement.Return(Constant.zero(result)));
    }
    return new Procedure(name, parameters, result, current);
  }

  public Operand apply(Operation operation, Type type, List<? extends Operand> operands) {
    return keep(new Statement.Apply(new Temporary(type), operation, List.copyOf(operands)));
  }

  public Operand apply(Operation operation, Type type, Operand... operands) {
    return apply(operation, type, List.of(operands));
  }

  /** Adds an operation as it is, and gives its result. */
  public Operand keep(Statement.Apply apply) {
    add(apply);
    return apply.result();
  }

  /** An operation by component whose result is like its first operand. Scalars are spread. */
  public Operand math(Opcode opcode, Operand... operands) {
    List<Operand> spread = spread(List.of(operands));
    return apply(opcode, spread.getFirst().type(), spread);
  }

  public Operand named(String name, Operand value) {
    return keep(
        new Statement.Apply(new Temporary(value.type(), name), Opcode.COPY, List.of(value)));
  }

  public Operand call(Procedure callee, List<Operand> arguments) {
    return apply(new Operation.Call(callee), callee.result(), arguments);
  }

  public Operand texture(
      TextureAccess.Kind kind, Type type, Map<TextureAccess.Role, Operand> operands) {
    Map<TextureAccess.Role, Operand> sorted = new EnumMap<>(operands);
    return apply(
        new TextureAccess(kind, List.copyOf(sorted.keySet())), type, List.copyOf(sorted.values()));
  }

  public Address declare(String name, Operand value) {
    Variable variable = Variable.local(name, value.type());
    add(new Statement.Declare(variable, value));
    return variable.address();
  }

  /** What is stored at an address. A value stands for itself. */
  public Operand load(Operand source) {
    return source instanceof Address ? apply(Opcode.LOAD, source.type(), source) : source;
  }

  public void store(Address target, Operand value) {
    apply(Opcode.STORE, Special.VOID, target, value);
  }

  /** A part of a value, or the address of a part. */
  public Operand part(Operand whole, int index) {
    return switch (whole) {
      case Address address -> address.part(index);
      case Constant constant -> constant.part(index);
      case Temporary _ -> apply(new Operation.Extract(index), whole.type().part(index), whole);
    };
  }

  /** The direct parts of a composite. A scalar is its own only part. */
  public List<Operand> parts(Operand whole) {
    return whole.type() instanceof Scalar
        ? List.of(whole)
        : IntStream.range(0, whole.type().partCount()).mapToObj(i -> part(whole, i)).toList();
  }

  public Operand construct(Type type, List<? extends Operand> parts) {
    if (type instanceof Scalar) {
      return parts.getFirst();
    }
    if (parts.size() == type.partCount() && parts.stream().allMatch(Constant.class::isInstance)) {
      List<Value> values = parts.stream().map(part -> ((Constant) part).value()).toList();
      return new Constant(type, new Value.Composite(type, values));
    }
    return apply(Opcode.CONSTRUCT, type, parts);
  }

  /** Makes a composite part by part. */
  public Operand construct(Type type, IntFunction<Operand> part) {
    return construct(type, IntStream.range(0, width(type)).mapToObj(part).toList());
  }

  public Operand swizzle(Operand vector, List<Integer> components) {
    if (components.size() == 1) {
      return vector.type() instanceof Scalar ? vector : part(vector, components.getFirst());
    }
    return apply(
        new Operation.Swizzle(components),
        new Type.Vector(scalar(vector), components.size()),
        vector);
  }

  /** The first {@code count} components of a vector. */
  public Operand leading(Operand vector, int count) {
    return count == width(vector.type())
        ? vector
        : swizzle(vector, IntStream.range(0, count).boxed().toList());
  }

  /** Repeats a scalar as a vector of {@code size}. Anything else stays as it is. */
  public Operand splat(Operand value, int size) {
    return size > 1 && value.type() instanceof Scalar scalar
        ? construct(new Type.Vector(scalar, size), Collections.nCopies(size, value))
        : value;
  }

  /** Repeats the scalars among the operands to the size of the vectors. */
  public List<Operand> spread(List<Operand> operands) {
    int size = operands.stream().mapToInt(operand -> width(operand.type())).max().orElse(1);
    return operands.stream().map(operand -> splat(operand, size)).toList();
  }

  /** A scalar or vector with another scalar type. A float must be within an integer's range. */
  public Operand convert(Operand value, Scalar to) {
    if (scalar(value) == to) {
      return value;
    }
    Type type = value.type().withScalar(to);
    if (value instanceof Constant constant
        && constant.scalars().allMatch(IrBuilder::isSmallCount)) {
      return construct(
          type, constant.scalars().map(each -> Constant.of(to, each.number())).toList());
    }
    return apply(
        scalar(value).isInteger() && to.isInteger() ? Opcode.BITCAST : Opcode.CONVERT, type, value);
  }

  /** Whether every numeric type holds this number exactly. */
  private static boolean isSmallCount(Constant scalar) {
    return !scalar(scalar).isFloat() && scalar.number() >= 0 && scalar.number() <= 2048;
  }

  public Operand bitcast(Operand value, Type to) {
    return value.type().equals(to) ? value : apply(Opcode.BITCAST, to, value);
  }

  public Operand select(Operand condition, Operand ifTrue, Operand ifFalse) {
    List<Operand> values = spread(List.of(splat(ifTrue, width(condition.type())), ifFalse));
    return apply(
        Opcode.SELECT, values.getFirst().type(), condition, values.getFirst(), values.getLast());
  }

  public Operand unary(Operator operator, Operand operand) {
    return apply(new Operation.Arithmetic(operator), operand.type(), operand);
  }

  /** An {@link Operation.Arithmetic}; a scalar is spread over a vector. */
  public Operand binary(Operator operator, Operand left, Operand right) {
    List<Operand> operands = spread(List.of(left, right));
    Type type = operands.getFirst().type();
    return apply(
        new Operation.Arithmetic(operator),
        operator.isComparison() ? type.withScalar(Scalar.BOOL) : type,
        operands);
  }

  public Operand binary(Operator operator, Operand left, double right) {
    return binary(
        operator, left, Constant.of(operator.isShift() ? Scalar.U32 : scalar(left), right));
  }

  public void when(Operand condition, Runnable then) {
    choose(condition, then, () -> {});
  }

  public void choose(Operand condition, Runnable then, Runnable otherwise) {
    add(new Statement.If(condition, block(then), block(otherwise)));
  }

  /** The test at the top of a loop, in the form that the HLSL writer makes a condition of. */
  public void breakUnless(Operand condition) {
    choose(condition, () -> {}, () -> add(Statement.Jump.BREAK));
  }

  /** A loop over the {@code u32} numbers from {@code first} up to, but without, {@code end}. */
  public void count(String name, Operand first, long end, long step, Consumer<Operand> turn) {
    Address counter = declare(name, first);
    List<Statement> body =
        block(() -> {
          breakUnless(binary(Operator.LESS, load(counter), Constant.u32(end)));
          turn.accept(load(counter));
        });
    List<Statement> next =
        block(() -> store(counter, binary(Operator.ADD, load(counter), Constant.u32(step))));
    add(new Statement.Loop(body, next, null));
  }

  /** What a scalar, vector or matrix is made of. */
  public static Scalar scalar(Operand operand) {
    return Objects.requireNonNull(operand.type().scalar());
  }

  /** The number of parts, where a scalar counts as one. */
  public static int width(Type type) {
    return Math.max(type.partCount(), 1);
  }
}
