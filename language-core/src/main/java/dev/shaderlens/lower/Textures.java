package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.TextureAccess.Kind;
import dev.shaderlens.ir.TextureAccess.Role;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Operations on one texture that take several steps in the IR. */
public final class Textures {
  private final IrBuilder builder;
  private final Operand handle;
  private final TextureType texture;

  public Textures(IrBuilder builder, Operand handle) {
    this.builder = builder;
    this.handle = handle;
    this.texture = TextureAccess.textureOf(handle);
  }

  /** The extent along each axis, and then the number of layers if there are any. */
  public Operand size(@Nullable Operand level) {
    return sizeAt(level == null ? Constant.u32(0) : within(level, Kind.LEVELS));
  }

  public Operand count(Kind levelsOrSamples) {
    return builder.texture(levelsOrSamples, Scalar.U32, Map.of(Role.TEXTURE, handle));
  }

  /** Any access that gives four components. */
  public Operand texel(Kind kind, Map<Role, Operand> operands) {
    return builder.texture(kind, new Type.Vector(texture.sampled(), 4), operands);
  }

  /**
   * Loads the texel nearest to the one asked for that exists.
   *
   * @param index the level of detail, or the sample of a multisampled texture
   */
  public Operand load(Operand coordinates, @Nullable Operand index) {
    Map<Role, Operand> operands = new EnumMap<>(Map.of(Role.TEXTURE, handle));
    Operand level = Constant.u32(0);
    if (TextureAccess.hasLevels(texture)) {
      level = index == null ? level : within(index, Kind.LEVELS);
      operands.put(Role.LEVEL, level);
    } else if (index != null) {
      operands.put(Role.SAMPLE, within(index, Kind.SAMPLES));
    }
    operands.put(Role.COORDINATES, below(coordinates, sizeAt(level)));
    return texel(Kind.LOAD, operands);
  }

  private Operand sizeAt(Operand level) {
    return builder.texture(
        Kind.SIZE,
        TextureAccess.sizeType(texture),
        TextureAccess.hasLevels(texture)
            ? Map.of(Role.TEXTURE, handle, Role.LEVEL, level)
            : Map.of(Role.TEXTURE, handle));
  }

  private Operand within(Operand index, Kind levelsOrSamples) {
    return index instanceof Constant constant && constant.isZero()
        ? Constant.u32(0)
        : below(index, count(levelsOrSamples));
  }

  private Operand below(Operand index, Operand count) {
    return builder.math(
        Opcode.MIN,
        builder.convert(index, Scalar.U32),
        builder.binary(Operator.SUBTRACT, count, 1));
  }
}
