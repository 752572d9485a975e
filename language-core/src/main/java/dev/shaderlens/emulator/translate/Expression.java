package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Matrix;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.read.Types;
import dev.shaderlens.spirv.Op;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** An instruction whose operands can be looked up. */
record Expression(Op op, int typeId, int[] words, Types types, IntFunction<Operand> scope) {
  SpirvType type() {
    return types.get(typeId);
  }

  int count() {
    return words.length;
  }

  int literal(int index) {
    return words[index];
  }

  Operand operand(int index) {
    return scope.apply(words[index]);
  }

  SpirvType typeOf(int index) {
    return types.of(words[index]);
  }

  Scalars scalars(int index) {
    return ((Operand.Data) operand(index)).scalars();
  }

  Value scalar(int index) {
    return scalars(index).first();
  }

  Operand.Pointer pointer(int index) {
    return (Operand.Pointer) operand(index);
  }

  Operand.Handle handle(int index) {
    return (Operand.Handle) operand(index);
  }

  Matrix matrix(int index) {
    return new Matrix(scalars(index), ((SpirvType.Composite) typeOf(index)).count());
  }

  Expression withoutFirst(int skipped) {
    return new Expression(
        op, typeId, Arrays.copyOfRange(words, skipped, words.length), types, scope);
  }

  /** A function of three scalars. */
  interface Ternary {
    Value apply(Value first, Value second, Value third);
  }

  Scalars each(Primitive primitive) {
    return count() == 1
        ? unary(value -> value.apply(primitive))
        : binary((first, second) -> first.apply(primitive, second));
  }

  Scalars unary(UnaryOperator<Value> function) {
    return scalars(0).map(function);
  }

  Scalars binary(BinaryOperator<Value> function) {
    return scalars(0).zip(scalars(1), function);
  }

  Scalars ternary(Ternary function) {
    return Scalars.generate(
        type().scalars(),
        i -> function.apply(scalars(0).get(i), scalars(1).get(i), scalars(2).get(i)));
  }

  /** Values of f16 are computed as f32, and rounded after each instruction. */
  Scalars rounded(Scalars result) {
    boolean half =
        !(type() instanceof SpirvType.Struct) && type().element() == SpirvType.Scalar.HALF;
    return half ? result.map(value -> value.apply(Primitive.ROUND_TO_HALF)) : result;
  }
}
