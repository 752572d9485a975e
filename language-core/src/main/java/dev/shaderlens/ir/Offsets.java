package dev.shaderlens.ir;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;

/** Turns addresses into byte offsets, folding all that is constant. */
public final class Offsets {
  private Offsets() {}

  /** The same memory, as a single view. Its size is of no more use, and is left as zero. */
  static Address flatten(IrBuilder builder, Address address) {
    return address.view(address.type(), of(builder, address), Constant.u32(0));
  }

  /** The distance from the start of the variable. */
  public static Operand of(IrBuilder builder, Address address) {
    Operand computed = Constant.u32(0);
    long known = 0;
    Type outer = address.root().type();
    for (Address.Step step : address.steps()) {
      Operand term =
          switch (step) {
            case Address.Member member ->
                Constant.u32(((StructType) outer).members().get(member.index()).offset());
            case Address.Element(Type type, Operand index) ->
                times(builder, index, Layout.of(type).stride());
            case Address.View view -> view.offset();
          };
      if (term instanceof Constant constant) {
        known += constant.integer();
      } else {
        computed = plus(builder, computed, term);
      }
      outer = step.type();
    }
    return plus(builder, computed, Constant.u32(known));
  }

  public static Operand plus(IrBuilder builder, Operand left, Operand right) {
    if (left instanceof Constant first && right instanceof Constant second) {
      return Constant.u32(first.integer() + second.integer());
    }
    return isZero(left) ? right : isZero(right) ? left : builder.binary(Operator.ADD, left, right);
  }

  public static Operand times(IrBuilder builder, Operand value, long factor) {
    return value instanceof Constant constant
        ? Constant.u32(constant.integer() * factor)
        : builder.binary(Operator.MULTIPLY, value, Constant.u32(factor));
  }

  public static Operand quotient(IrBuilder builder, Operand value, long divisor) {
    return value instanceof Constant constant
        ? Constant.u32(constant.integer() / divisor)
        : builder.binary(Operator.DIVIDE, value, Constant.u32(divisor));
  }

  public static Operand remainder(IrBuilder builder, Operand value, long divisor) {
    return value instanceof Constant constant
        ? Constant.u32(constant.integer() % divisor)
        : builder.binary(Operator.REMAINDER, value, Constant.u32(divisor));
  }

  /** The bytes from the start of the address's view, or else of its variable, to the end. */
  public static Operand size(IrBuilder builder, Address address) {
    if (!address.steps().isEmpty() && address.steps().getFirst() instanceof Address.View view) {
      return view.size();
    }
    Variable root = address.root();
    return Traits.of(root.type()).fixedSize()
        ? Constant.u32(Layout.of(root.type()).size())
        : builder.apply(Opcode.BUFFER_LENGTH, Scalar.U32, root.address());
  }

  /** The length of a runtime-sized array, from the size of the memory that ends with it. */
  public static Operand arrayLength(IrBuilder builder, Address array) {
    List<Address.Step> steps = array.steps();
    Operand bytes = size(builder, array);
    if (!steps.isEmpty() && steps.getLast() instanceof Address.Member) {
      StructType owner =
          (StructType) new Address(array.root(), steps.subList(0, steps.size() - 1)).type();
      long before = owner.members().getLast().offset();
      bytes = before == 0 ? bytes : builder.binary(Operator.SUBTRACT, bytes, Constant.u32(before));
    }
    return quotient(builder, bytes, Layout.of(array.type().part(0)).stride());
  }

  private static boolean isZero(Operand operand) {
    return operand instanceof Constant constant && constant.isZero();
  }
}
