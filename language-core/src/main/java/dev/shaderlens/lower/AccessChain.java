package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.model.Op;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.List;

/**
 * What a chain of members, indices and swizzles has reached, without having read it yet.
 *
 * @param base an address, or a value if the chain did not start in memory
 * @param components the several components of {@code base} that a swizzle picked, or none
 */
public record AccessChain(Operand base, List<Integer> components) {
  static AccessChain of(Operand base) {
    return new AccessChain(base, List.of());
  }

  public Operand load(IrBuilder builder) {
    Operand whole = builder.load(base);
    return components.isEmpty() ? whole : builder.swizzle(whole, components);
  }

  public void store(IrBuilder builder, Operand value) {
    Address address = (Address) base;
    if (components.isEmpty()) {
      builder.store(address, value);
    }
    for (int i = 0; i < components.size(); i++) {
      builder.store(address.part(components.get(i)), builder.part(value, i));
    }
  }

  AccessChain swizzle(IrBuilder builder, List<Integer> picked) {
    if (base.type() instanceof Scalar && picked.equals(List.of(0))) {
      return this;
    }
    if (base.type() instanceof Scalar || picked.stream().anyMatch(component -> component < 0)) {
      List<Operand> parts = builder.parts(load(builder));
      Scalar scalar = IrBuilder.scalar(base);
      return of(
          builder.construct(
              Type.Vector.orScalar(scalar, picked.size()),
              picked.stream()
                  .map(
                      i -> i >= 0 ? parts.get(i) : Constant.of(scalar, i == Op.Swizzle.ONE ? 1 : 0))
                  .toList()));
    }
    List<Integer> composed =
        components.isEmpty() ? picked : picked.stream().map(components::get).toList();
    return composed.size() == 1
        ? of(builder.part(base, composed.getFirst()))
        : new AccessChain(base, composed);
  }

  /** Indexes, staying within bounds (WGSL, "Out-of-Bounds Access"). */
  AccessChain index(IrBuilder builder, Operand index) {
    int count = components.isEmpty() ? base.type().partCount() : components.size();
    if (count > 0 && index instanceof Constant constant) {
      int known = Math.clamp(constant.integer(), 0, count - 1);
      return of(builder.part(base, components.isEmpty() ? known : components.get(known)));
    }
    if (index instanceof Constant constant && constant.isZero()) {
      return of(builder.part(base, 0));
    }
    Operand last =
        count > 0
            ? Constant.u32(count - 1L)
            : builder.binary(
                Operator.SUBTRACT, builder.apply(Opcode.ARRAY_LENGTH, Scalar.U32, base), 1);
    Operand safe = builder.math(Opcode.MIN, builder.convert(index, Scalar.U32), last);
    if (!components.isEmpty()) {
      Operand order =
          builder.construct(
              new Type.Vector(Scalar.U32, count), i -> Constant.u32(components.get(i)));
      safe = builder.apply(Opcode.COMPONENT, Scalar.U32, order, safe);
    }
    if (base instanceof Address address) {
      return of(address.element(safe));
    }
    return of(
        base.type() instanceof Type.Vector vector
            ? builder.apply(Opcode.COMPONENT, vector.element(), base, safe)
            : builder.declare("", base).element(safe));
  }
}
