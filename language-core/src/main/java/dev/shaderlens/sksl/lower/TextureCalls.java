package dev.shaderlens.sksl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.TextureAccess.Kind;
import dev.shaderlens.ir.TextureAccess.Role;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.lower.Textures;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers what reads and writes textures. */
final class TextureCalls {
  private final Expressions code;
  private final IrBuilder builder;
  private final Globals globals;
  private final Stage stage;

  TextureCalls(Expressions code, Globals globals, Stage stage) {
    this.code = code;
    this.builder = code.builder();
    this.globals = globals;
    this.stage = stage;
  }

  Operand lower(Resolved resolved, List<Operand> arguments) {
    Globals.Pair pair = globals.pairOf(arguments.getFirst());
    Textures texture = new Textures(builder, pair.texture());
    Operand second = arguments.size() > 1 ? arguments.get(1) : null;
    return switch (resolved.overload().name()) {
      case "makeSampler2D", "makeSamplerCube" ->
          globals.join(new Globals.Pair(pair.texture(), second));
      case "textureRead" -> texture.load(arguments.get(1), null);
      case "textureWrite" ->
          builder.texture(
              Kind.STORE,
              Special.VOID,
              Map.of(
                  Role.TEXTURE,
                  pair.texture(),
                  Role.COORDINATES,
                  arguments.get(1),
                  Role.VALUE,
                  arguments.get(2)));
      case "textureSize" -> texture.size(null);
      case "textureWidth" -> builder.part(texture.size(null), 0);
      case "textureHeight" -> builder.part(texture.size(null), 1);
      case "subpassLoad" -> atFragment(pair.texture(), second);
      default -> sample(resolved, pair, arguments);
    };
  }

  /** The texel under the fragment. */
  Operand atFragment(Operand texture, @Nullable Operand sample) {
    Operand position =
        builder.leading(builder.load(globals.address(code, BuiltinVariables.FRAG_COORD)), 2);
    return new Textures(builder, texture).load(builder.convert(position, Scalar.U32), sample);
  }

  /** Samples the finest level at a position that counts texels. */
  Operand inTexels(Globals.Pair pair, Operand position) {
    Operand size = builder.convert(new Textures(builder, pair.texture()).size(null), Scalar.F32);
    return sample(
        pair,
        builder.binary(Operator.DIVIDE, position, size),
        Map.of(Role.LEVEL, Constant.zero(Scalar.F32)));
  }

  /** Samples an image that covers the surface. */
  Operand stretched(Globals.Pair pair) {
    return sample(pair, builder.load(globals.uv()), Map.of(Role.LEVEL, Constant.zero(Scalar.F32)));
  }

  private Operand sample(Resolved resolved, Globals.Pair pair, List<Operand> arguments) {
    TextureType.Dimension dimension =
        ((Type.CombinedSampler) resolved.parameters().getFirst()).texture().dimension();
    Operand coordinates = arguments.get(1);
    if (dimension == TextureType.Dimension.BUFFER) {
      return new Textures(builder, pair.texture()).load(coordinates, null);
    }
    int axes = dimension.coordinates();
    if (IrBuilder.width(coordinates.type()) > axes) {
      coordinates =
          builder.binary(
              Operator.DIVIDE, builder.leading(coordinates, axes), builder.part(coordinates, axes));
    }
    if (dimension == TextureType.Dimension.RECT) {
      return inTexels(pair, coordinates);
    }
    Map<Role, Operand> detail =
        switch (resolved.overload().name()) {
          case "sampleLod" -> Map.of(Role.LEVEL, arguments.get(2));
          case "sampleGrad" ->
              Map.of(Role.GRADIENT_X, arguments.get(2), Role.GRADIENT_Y, arguments.get(3));
          default -> {
            // Only fragments have neighbours to choose a level from.
            if (stage != Stage.FRAGMENT) {
              yield Map.of(Role.LEVEL, Constant.zero(Scalar.F32));
            }
            yield arguments.size() == 3 ? Map.of(Role.BIAS, arguments.get(2)) : Map.of();
          }
        };
    return sample(pair, coordinates, detail);
  }

  private Operand sample(Globals.Pair pair, Operand coordinates, Map<Role, Operand> detail) {
    Map<Role, Operand> operands =
        new EnumMap<>(Map.of(Role.TEXTURE, pair.texture(), Role.COORDINATES, coordinates));
    operands.putAll(detail);
    if (pair.sampler() != null) {
      operands.put(Role.SAMPLER, pair.sampler());
    }
    return new Textures(builder, pair.texture()).texel(Kind.SAMPLE, operands);
  }
}
