package dev.shaderlens.ir;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * An operation on a texture, with the role of each operand. Sampling, gathering and loading give
 * four components, except that sampling with a {@link Role#REFERENCE} gives one.
 */
public record TextureAccess(Kind kind, List<Role> roles) implements Operation {
  public enum Kind {
    SAMPLE,
    GATHER,
    LOAD,
    STORE,
    /** The extent along each axis, and then the number of layers if there are any. */
    SIZE,
    LEVELS,
    SAMPLES
  }

  public enum Role {
    /** The address of a texture, or of one that is combined with its sampler. */
    TEXTURE,
    SAMPLER,
    /** The layer of an array is the last coordinate. */
    COORDINATES,
    LEVEL,
    BIAS,
    GRADIENT_X,
    GRADIENT_Y,
    /** The depth to compare with. */
    REFERENCE,
    OFFSET,
    COMPONENT,
    SAMPLE,
    VALUE
  }

  /** The type of a texture operand, without the sampler that it may be combined with. */
  public static TextureType textureOf(Operand operand) {
    return operand.type() instanceof Type.CombinedSampler(TextureType texture)
        ? texture
        : (TextureType) operand.type();
  }

  /** The type that {@link Kind#SIZE} gives. */
  public static Type sizeType(TextureType texture) {
    int axes =
        texture.dimension() == TextureType.Dimension.CUBE ? 2 : texture.dimension().coordinates();
    return Type.Vector.orScalar(Scalar.U32, axes + (texture.arrayed() ? 1 : 0));
  }

  /** Whether the texture can have several levels of detail. */
  public static boolean hasLevels(TextureType texture) {
    return texture.kind() != TextureType.Kind.STORAGE
        && !texture.multisampled()
        && texture.dimension() != TextureType.Dimension.RECT
        && texture.dimension() != TextureType.Dimension.BUFFER;
  }

  public Map<Role, Operand> byRole(List<Operand> operands) {
    Map<Role, Operand> byRole = new EnumMap<>(Role.class);
    for (int i = 0; i < roles.size(); i++) {
      byRole.put(roles.get(i), operands.get(i));
    }
    return byRole;
  }

  @Override
  public boolean isOrdered() {
    return kind == Kind.STORE;
  }
}
