package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.lanes.Value;

/** A matrix; a vector is one of a single column, or a single row. */
public record Matrix(Scalars scalars, int columns) {
  public int rows() {
    return scalars.size() / columns;
  }

  public Matrix transpose() {
    return new Matrix(Scalars.generate(scalars.size(), i -> at(i % columns, i / columns)), rows());
  }

  public Matrix times(Matrix right) {
    Matrix byRows = transpose();
    return new Matrix(
        Scalars.generate(
            rows() * right.columns, i -> byRows.column(i % rows()).dot(right.column(i / rows()))),
        right.columns);
  }

  public Value determinant() {
    return columns == 1
        ? scalars.first()
        : column(0).dot(Scalars.generate(rows(), row -> cofactor(0, row)));
  }

  public Matrix inverse() {
    return new Matrix(
        Scalars.generate(scalars.size(), i -> cofactor(i % columns, i / columns))
            .times(determinant().reciprocal()),
        columns);
  }

  private Value cofactor(int column, int row) {
    int size = columns - 1;
    Value minor =
        new Matrix(
                Scalars.generate(
                    size * size, i -> at(skipping(column, i / size), skipping(row, i % size))),
                size)
            .determinant();
    return (column + row) % 2 == 0 ? minor : minor.negate();
  }

  private static int skipping(int skipped, int index) {
    return index < skipped ? index : index + 1;
  }

  private Scalars column(int index) {
    return scalars.slice(index * rows(), rows());
  }

  private Value at(int column, int row) {
    return scalars.get(column * rows() + row);
  }
}
