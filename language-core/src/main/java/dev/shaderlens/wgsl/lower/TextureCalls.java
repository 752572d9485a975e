package dev.shaderlens.wgsl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.TextureAccess.Kind;
import dev.shaderlens.ir.TextureAccess.Role;
import dev.shaderlens.lower.Textures;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers one call of a texture built-in (WGSL, "Texture Built-in Functions"). */
final class TextureCalls {
  private static final Map<String, Role> ROLES =
      Map.of(
          "t",
          Role.TEXTURE,
          "s",
          Role.SAMPLER,
          "bias",
          Role.BIAS,
          "ddx",
          Role.GRADIENT_X,
          "ddy",
          Role.GRADIENT_Y,
          "depth_ref",
          Role.REFERENCE,
          "offset",
          Role.OFFSET,
          "component",
          Role.COMPONENT,
          "value",
          Role.VALUE);

  private final IrBuilder builder;
  private final Map<String, Operand> arguments = new HashMap<>();
  private final Map<Role, Operand> operands = new EnumMap<>(Role.class);
  private final Textures texture;

  TextureCalls(IrBuilder builder, List<String> parameters, List<Operand> values) {
    this.builder = builder;
    for (int i = 0; i < values.size(); i++) {
      arguments.put(parameters.get(i), values.get(i));
      Role role = ROLES.get(parameters.get(i));
      if (role != null) {
        operands.put(role, values.get(i));
      }
    }
    this.texture = new Textures(builder, argument("t"));
  }

  Operand lower(String name, Type result) {
    return switch (name) {
      case "textureDimensions" ->
          builder.leading(texture.size(arguments.get("level")), IrBuilder.width(result));
      case "textureNumLayers" -> builder.part(texture.size(null), 2);
      case "textureNumLevels" -> texture.count(Kind.LEVELS);
      case "textureNumSamples" -> texture.count(Kind.SAMPLES);
      case "textureLoad" ->
          builder.leading(
              texture.load(
                  coordinates(), arguments.getOrDefault("level", arguments.get("sample_index"))),
              IrBuilder.width(result));
      case "textureStore" -> {
        operands.put(Role.COORDINATES, coordinates());
        yield builder.texture(Kind.STORE, result, operands);
      }
      case "textureGather", "textureGatherCompare" -> {
        operands.put(Role.COORDINATES, coordinates());
        if (!operands.containsKey(Role.REFERENCE)) {
          operands.putIfAbsent(Role.COMPONENT, Constant.u32(0));
        }
        yield texture.texel(Kind.GATHER, operands);
      }
      case "textureSampleBaseClampToEdge" ->
          sample(result, awayFromEdges(), Constant.zero(Scalar.F32));
      case "textureSampleCompareLevel" -> sample(result, coordinates(), Constant.zero(Scalar.F32));
      default -> sample(result, coordinates(), arguments.get("level"));
    };
  }

  private Operand sample(Type result, Operand coordinates, @Nullable Operand level) {
    operands.put(Role.COORDINATES, coordinates);
    if (level != null) {
      operands.put(Role.LEVEL, builder.convert(level, Scalar.F32));
    }
    operands.computeIfPresent(
        Role.BIAS,
        (_, bias) ->
            builder.math(
                Opcode.CLAMP, bias, Constant.of(Scalar.F32, -16), Constant.of(Scalar.F32, 15.99f)));
    return operands.containsKey(Role.REFERENCE)
        ? builder.texture(Kind.SAMPLE, result, operands)
        : builder.leading(texture.texel(Kind.SAMPLE, operands), IrBuilder.width(result));
  }

  /** The coordinates, followed by the layer. */
  private Operand coordinates() {
    Operand coordinates = argument("coords");
    Operand layer = arguments.get("array_index");
    if (layer == null) {
      return coordinates;
    }
    Scalar scalar = IrBuilder.scalar(coordinates);
    return builder.construct(
        new Type.Vector(scalar, coordinates.type().partCount() + 1),
        List.of(coordinates, builder.convert(layer, scalar)));
  }

  private Operand awayFromEdges() {
    Operand halfTexel =
        builder.binary(
            Operator.DIVIDE,
            Constant.of(Scalar.F32, 0.5),
            builder.convert(texture.size(null), Scalar.F32));
    return builder.math(
        Opcode.CLAMP,
        argument("coords"),
        halfTexel,
        builder.binary(Operator.SUBTRACT, Constant.of(Scalar.F32, 1), halfTexel));
  }

  private Operand argument(String name) {
    return Objects.requireNonNull(arguments.get(name));
  }
}
