package dev.shaderlens.emulator.read;

import dev.shaderlens.spirv.Decoration;
import dev.shaderlens.spirv.Dim;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.spirv.StorageClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The types of a module, each read when first asked for. */
public final class Types {
  private final SpirvModule module;
  private final IntUnaryOperator constants;
  private final Map<Integer, SpirvType> known = new HashMap<>();

  /** {@code constants} gives the value of an id, since array lengths may be specialised. */
  public Types(SpirvModule module, IntUnaryOperator constants) {
    this.module = module;
    this.constants = constants;
  }

  public SpirvType get(int id) {
    SpirvType type = known.get(id);
    if (type == null) {
      type = read(module.definition(id));
      known.put(id, type);
    }
    return type;
  }

  /** The type of a value. */
  public SpirvType of(int valueId) {
    return get(module.definition(valueId).type());
  }

  private SpirvType read(Instruction type) {
    return switch (type.op()) {
      case TYPE_VOID -> SpirvType.Opaque.VOID;
      case TYPE_SAMPLER -> SpirvType.Opaque.SAMPLER;
      case TYPE_BOOL -> SpirvType.Scalar.BOOL;
      case TYPE_INT, TYPE_FLOAT -> number(type);
      case TYPE_VECTOR -> {
        SpirvType.Scalar item = (SpirvType.Scalar) get(type.operand(0));
        yield new SpirvType.Sequence(item, type.operand(1), item.bytes());
      }
      case TYPE_MATRIX -> new SpirvType.Sequence(get(type.operand(0)), type.operand(1), 0);
      case TYPE_ARRAY, TYPE_RUNTIME_ARRAY ->
          new SpirvType.Sequence(
              get(type.operand(0)),
              type.op() == Op.TYPE_ARRAY ? constants.applyAsInt(type.operand(1)) : 0,
              module.decorations(type.result()).getOrDefault(Decoration.ARRAY_STRIDE, 0));
      case TYPE_STRUCT -> struct(type);
      case TYPE_POINTER ->
          new SpirvType.Pointer(
              SpirvModule.known(StorageClass.of(type.operand(0)), "storage class"),
              get(type.operand(1)));
      case TYPE_IMAGE ->
          new SpirvType.Texture(
              SpirvModule.known(Dim.of(type.operand(1)), "image dimension"),
              type.operand(3) != 0,
              type.operand(5) == 2);
      case TYPE_SAMPLED_IMAGE -> get(type.operand(0));
      default -> throw new InvalidSpirvException(type.op() + " is not the type of a value");
    };
  }

  private static SpirvType number(Instruction type) {
    boolean isFloat = type.op() == Op.TYPE_FLOAT;
    int width = type.operand(0);
    if (width == Integer.SIZE) {
      return isFloat
          ? SpirvType.Scalar.FLOAT
          : type.operand(1) != 0 ? SpirvType.Scalar.SIGNED : SpirvType.Scalar.UNSIGNED;
    } else if (isFloat && width == Short.SIZE) {
      return SpirvType.Scalar.HALF;
    }
    throw new InvalidSpirvException(
        (isFloat ? "floats" : "integers") + " of " + width + " bits are not supported");
  }

  private SpirvType struct(Instruction type) {
    List<SpirvType.Struct.Member> members = new ArrayList<>();
    int scalars = 0;
    for (int i = 0; i < type.count(); i++) {
      Map<Decoration, Integer> decorations = module.decorations(type.result(), i);
      SpirvType member = withMatrixLayout(get(type.operand(i)), decorations);
      members.add(
          new SpirvType.Struct.Member(
              module.name(type.result(), i),
              member,
              decorations.getOrDefault(Decoration.OFFSET, 0),
              scalars));
      scalars = Math.clamp((long) scalars + member.scalars(), 0, Integer.MAX_VALUE);
    }
    return new SpirvType.Struct(type.result(), members, scalars);
  }

  /** SPIR-V puts the layout of a matrix on the member that holds it, or an array of it. */
  private static SpirvType withMatrixLayout(SpirvType type, Map<Decoration, Integer> member) {
    Integer stride = member.get(Decoration.MATRIX_STRIDE);
    if (stride == null
        || !(type instanceof SpirvType.Sequence outer
            && outer.item() instanceof SpirvType.Sequence inner)) {
      return type;
    } else if (!(inner.item() instanceof SpirvType.Scalar scalar)) {
      return new SpirvType.Sequence(withMatrixLayout(inner, member), outer.count(), outer.stride());
    } else if (member.containsKey(Decoration.ROW_MAJOR)) {
      return new SpirvType.Sequence(
          new SpirvType.Sequence(scalar, inner.count(), stride), outer.count(), scalar.bytes());
    }
    return new SpirvType.Sequence(inner, outer.count(), stride);
  }
}
