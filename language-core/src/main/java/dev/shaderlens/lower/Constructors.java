package dev.shaderlens.lower;

import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.model.Op;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Value constructors and conversions. */
public final class Constructors {
  private static final double LARGEST_F16 = 65504;

  private final IrBuilder builder;

  public Constructors(IrBuilder builder) {
    this.builder = builder;
  }

  /** Makes a value as {@link Op.Construct} describes. */
  public Operand construct(Type type, List<Operand> operands) {
    if (operands.isEmpty()) {
      return Constant.zero(type);
    }
    Operand first = operands.getFirst();
    if (operands.size() == 1 && first.type().equals(type)) {
      return first;
    }
    return switch (type) {
      case Scalar scalar -> convert(scalars(operands).getFirst(), scalar);
      case Type.Vector vector -> vector(vector, operands);
      case Type.Matrix matrix -> matrix(matrix, operands);
      default -> builder.construct(type, operands);
    };
  }

  private Operand vector(Type.Vector type, List<Operand> operands) {
    boolean fromMatrix =
        operands.stream().anyMatch(operand -> operand.type() instanceof Type.Matrix);
    List<Operand> parts =
        (fromMatrix ? scalars(operands) : operands)
            .stream().map(part -> convert(part, type.element())).toList();
    return parts.size() == 1
        ? builder.leading(builder.splat(parts.getFirst(), type.size()), type.size())
        : builder.construct(type, parts);
  }

  private Operand matrix(Type.Matrix type, List<Operand> operands) {
    Scalar scalar = type.element();
    Operand first = operands.getFirst();
    if (operands.size() == 1 && first.type() instanceof Scalar) {
      Operand diagonal = convert(first, scalar);
      return cells(type, (column, row) -> column.equals(row) ? diagonal : Constant.zero(scalar));
    }
    if (operands.size() == 1 && first.type() instanceof Type.Matrix given) {
      List<Operand> columns =
          builder.parts(first).stream().map(column -> convert(column, scalar)).toList();
      return given.withScalar(scalar).equals(type)
          ? builder.construct(type, columns)
          : cells(
              type,
              (column, row) ->
                  column < given.columns() && row < given.rows()
                      ? builder.part(columns.get(column), row)
                      : Constant.of(scalar, column.equals(row) ? 1 : 0));
    }
    if (operands.stream().allMatch(operand -> operand.type().equals(type.column()))) {
      return builder.construct(type, operands);
    }
    List<Operand> scalars = scalars(operands);
    return cells(type, (column, row) -> convert(scalars.get(column * type.rows() + row), scalar));
  }

  private Operand cells(Type.Matrix type, BiFunction<Integer, Integer, Operand> cell) {
    return builder.construct(
        type, column -> builder.construct(type.column(), row -> cell.apply(column, row)));
  }

  private List<Operand> scalars(List<Operand> operands) {
    return operands.stream()
        .flatMap(operand ->
            operand.type() instanceof Scalar
                ? Stream.of(operand)
                : scalars(builder.parts(operand)).stream())
        .toList();
  }

  /**
   * WGSL, "Floating Point Conversion": a float outside an integer's range gives the nearest end.
   */
  public Operand convert(Operand value, Scalar to) {
    Scalar from = IrBuilder.scalar(value);
    if (!from.isFloat() || !to.isInteger()) {
      return builder.convert(value, to);
    }
    double limit = to.isUnsigned() ? 0x1p32 : 0x1p31;
    double high = from == Scalar.F16 ? LARGEST_F16 : Math.nextDown((float) limit);
    double low = to.isUnsigned() ? 0 : from == Scalar.F16 ? -LARGEST_F16 : -limit;
    return builder.convert(
        builder.math(Opcode.CLAMP, value, Constant.of(from, low), Constant.of(from, high)), to);
  }
}
