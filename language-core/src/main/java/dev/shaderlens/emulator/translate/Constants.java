package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.read.Types;
import dev.shaderlens.spirv.Decoration;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.InvalidSpirvException;
import dev.shaderlens.spirv.Op;
import java.util.HashMap;
import java.util.Map;

/** The constants of a module, with specialisation applied, each made when first asked for. */
final class Constants {
  private final SpirvModule module;
  private final Map<Integer, Integer> specialisation;
  private final Builder builder;
  private final Types types;
  private final Map<Integer, Scalars> known = new HashMap<>();

  Constants(SpirvModule module, Map<Integer, Integer> specialisation, Builder builder) {
    this.module = module;
    this.specialisation = specialisation;
    this.builder = builder;
    this.types = new Types(module, this::integer);
  }

  Types types() {
    return types;
  }

  int integer(int id) {
    return get(id).first().constant().orElseThrow();
  }

  Scalars zero(SpirvType type) {
    return Scalars.repeat(Globals.sizeOfValue(type), builder.integer(0));
  }

  Scalars get(int id) {
    Scalars value = known.get(id);
    if (value == null) {
      value = evaluate(module.definition(id));
      known.put(id, value);
    }
    return value;
  }

  private Scalars evaluate(Instruction constant) {
    SpirvType type = types.get(constant.type());
    return switch (constant.op()) {
      case CONSTANT_NULL, UNDEF -> zero(type);
      case CONSTANT_TRUE, SPEC_CONSTANT_TRUE ->
          Scalars.of(builder.truth(specialised(constant, 1) != 0));
      case CONSTANT_FALSE, SPEC_CONSTANT_FALSE ->
          Scalars.of(builder.truth(specialised(constant, 0) != 0));
      case CONSTANT, SPEC_CONSTANT -> {
        int bits = specialised(constant, constant.operand(0));
        yield Scalars.of(
            type == SpirvType.Scalar.HALF
                ? builder.number(Float.float16ToFloat((short) bits))
                : builder.integer(bits));
      }
      case CONSTANT_COMPOSITE, SPEC_CONSTANT_COMPOSITE -> compute(constant.op(), constant, 0);
      case SPEC_CONSTANT_OP ->
          compute(SpirvModule.known(Op.of(constant.operand(0)), "opcode"), constant, 1);
      default ->
          throw new InvalidSpirvException(
              "the SPIR-V id " + constant.result() + " is used where it has no value");
    };
  }

  private Scalars compute(Op op, Instruction constant, int firstOperand) {
    Globals.sizeOfValue(types.get(constant.type()));
    return CoreInstructions.evaluate(
        new Expression(
            op,
            constant.type(),
            constant.operandsFrom(firstOperand),
            types,
            id -> new Operand.Data(get(id))));
  }

  private int specialised(Instruction constant, int fallback) {
    Integer id = module.decorations(constant.result()).get(Decoration.SPEC_ID);
    return id == null ? fallback : specialisation.getOrDefault(id, fallback);
  }
}
