package dev.shaderlens.spirv;

import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which variables Vulkan 1.1 cannot describe with their own type, so that they become words. */
final class VulkanLayout {
  private static final int ROW = 16;

  private final Map<Type, Boolean> verdicts = new HashMap<>();

  boolean needsWords(Variable variable) {
    return variable.type() instanceof Type.Buffer
        || (variable.space() == AddressSpace.UNIFORM && !fitsUniform(variable.type()));
  }

  /** Vulkan, "Offset and Stride Assignment": aggregates in a uniform buffer fill whole rows. */
  private boolean fitsUniform(Type type) {
    Boolean fits = verdicts.get(type);
    if (fits == null) {
      fits =
          switch (type) {
            case Type.Matrix _, Type.Array _ ->
                Layout.of(type.part(0)).stride() % ROW == 0 && fitsUniform(type.part(0));
            case StructType struct -> fitsUniform(struct.members());
            default -> true;
          };
      verdicts.put(type, fits);
    }
    return fits;
  }

  private boolean fitsUniform(List<StructType.Member> members) {
    boolean afterAggregate = false;
    long end = 0;
    for (StructType.Member member : members) {
      boolean aggregate =
          !(member.type() instanceof Scalar || member.type() instanceof Type.Vector);
      if (!fitsUniform(member.type())
          || (aggregate && member.offset() % ROW != 0)
          || (afterAggregate && member.offset() < Layout.roundUp(end, ROW))) {
        return false;
      }
      afterAggregate = aggregate;
      end = member.offset() + Layout.of(member.type()).size();
    }
    return true;
  }
}
