package dev.shaderlens.lower;

import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.Map;

/** Finds the IR's type for a type of the source. Layouts stay as they are. */
final class ConcreteTypes {
  private final LanguageLowering language;
  private final Map<StructType, StructType> structs = new HashMap<>();

  ConcreteTypes(LanguageLowering language) {
    this.language = language;
  }

  Type of(Type type) {
    return switch (type) {
      case Scalar scalar -> scalar.concrete();
      case Type.Vector vector -> vector.withScalar(vector.element().concrete());
      case Type.Matrix matrix -> matrix.withScalar(matrix.element().concrete());
      case Type.Array(Type element, Count count) -> new Type.Array(of(element), of(count));
      case Type.Buffer(Count bytes) -> new Type.Buffer(of(bytes));
      case Type.Atomic(Scalar element) -> element;
      case Type.View view -> of(view.store());
      case StructType struct -> of(struct);
      case TextureType texture -> of(texture);
      case Type.CombinedSampler(TextureType texture) -> new Type.CombinedSampler(of(texture));
      case Type.Sampler _, Type.ChildEffect _, Type.BindingArray _, Type.RayTracing _, Special _ ->
          type;
    };
  }

  private Count of(Count count) {
    return count instanceof Count.Overridable overridable
        ? new Count.Fixed(language.count(overridable))
        : count;
  }

  private static TextureType of(TextureType texture) {
    return new TextureType(
        texture.kind(),
        texture.dimension(),
        texture.arrayed(),
        texture.multisampled(),
        texture.sampled().concrete(),
        texture.format(),
        texture.access());
  }

  private StructType of(StructType struct) {
    StructType concrete = structs.get(struct);
    if (concrete == null) {
      StructType.Builder builder = new StructType.Builder(struct.name());
      for (StructType.Member member : struct.members()) {
        builder.addAt(
            member.offset(),
            member.name(),
            of(member.type()),
            new Layout(member.size(), member.align()),
            member.io());
      }
      concrete = builder.build();
      structs.put(struct, concrete);
    }
    return concrete;
  }
}
