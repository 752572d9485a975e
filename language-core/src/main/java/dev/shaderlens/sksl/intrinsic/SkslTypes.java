package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.type.Access;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.TextureType.Dimension;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** SkSL's types by name. The types of literals are the abstract ones. */
public final class SkslTypes {
  public static final TextureType TEXTURE_2D = ofHalves(Dimension.D2);

  /** Where a name exists. */
  public enum Availability {
    EVERYWHERE,
    /** GLSL's spellings, which only runtime effects know. */
    RUNTIME_EFFECTS,
    GPU_PROGRAMS,
    /** In GPU programs, but no longer in Skia. */
    DROPPED
  }

  public record Named(Type type, Availability availability) {}

  private static final Map<String, Named> BY_NAME = Collections.unmodifiableMap(predeclare());
  private static final Map<Type, String> SPELLINGS =
      BY_NAME.entrySet().stream()
          .collect(
              Collectors.toUnmodifiableMap(
                  entry -> entry.getValue().type, Map.Entry::getKey, (first, _) -> first));

  private SkslTypes() {}

  /** All names, with each type's own before its aliases. */
  public static Map<String, Named> all() {
    return BY_NAME;
  }

  /** Whether a name is kept for a type, so that authors cannot declare it. */
  public static boolean isTaken(String name, boolean inRuntimeEffect) {
    Named named = BY_NAME.get(name);
    // Skia neither has nor reserves the two that it dropped last.
    return named != null
        && (inRuntimeEffect || named.availability != Availability.RUNTIME_EFFECTS)
        && !name.equals("textureExternalOES")
        && !name.equals("texture2DRect");
  }

  public static String spell(Type type) {
    return switch (type) {
      case Scalar scalar when scalar.isAbstract() -> spell(scalar.concrete());
      case Type.Array(Type element, Count count) ->
          spell(element) + "[" + (count instanceof Count.Fixed ? count : "") + "]";
      case Type.View view -> spell(view.store());
      case TextureType texture when texture.format() != null ->
          "layout(%s) %s texture2D"
              .formatted(
                  formatName(texture.format()),
                  texture.access().canRead() ? "readonly" : "writeonly");
      default -> SPELLINGS.getOrDefault(type, type.toString());
    };
  }

  /** The pixel format that a layout qualifier names. */
  public static @Nullable TexelFormat format(String name) {
    return switch (name) {
      case "rgba8" -> TexelFormat.RGBA8UNORM;
      case "rgba32f" -> TexelFormat.RGBA32FLOAT;
      case "r32f" -> TexelFormat.R32FLOAT;
      default -> null;
    };
  }

  private static String formatName(TexelFormat format) {
    return format.toString().replace("unorm", "").replace("float", "f");
  }

  /** Whether values of a type, or an array's elements, are handles or atomics rather than data. */
  public static boolean isOpaque(Type type) {
    return switch (type) {
      case Type.Array array -> isOpaque(array.element());
      case TextureType _,
          Type.Sampler _,
          Type.CombinedSampler _,
          Type.ChildEffect _,
          Type.Atomic _ ->
          true;
      default -> false;
    };
  }

  /** The number of scalars in a value, which Skia's size limits count. */
  public static long slots(Type type) {
    return switch (type) {
      case StructType struct ->
          struct.members().stream().mapToLong(member -> slots(member.type())).sum();
      default -> type.partCount() == 0 ? 1 : type.partCount() * slots(type.part(0));
    };
  }

  private static Map<String, Named> predeclare() {
    Map<String, Named> names = new LinkedHashMap<>();
    BiConsumer<String, Type> common =
        (name, type) -> names.put(name, new Named(type, Availability.EVERYWHERE));
    common.accept("void", Special.VOID);
    common.accept("shader", Type.ChildEffect.SHADER);
    common.accept("colorFilter", Type.ChildEffect.COLOR_FILTER);
    common.accept("blender", Type.ChildEffect.BLENDER);
    addNumbers(names, "float", Scalar.F32, "vec");
    addNumbers(names, "half", Scalar.HALF, null);
    addNumbers(names, "int", Scalar.I32, "ivec");
    addNumbers(names, "uint", Scalar.U32, "uvec");
    addNumbers(names, "short", Scalar.SHORT, null);
    addNumbers(names, "ushort", Scalar.USHORT, null);
    addNumbers(names, "bool", Scalar.BOOL, "bvec");
    addTextures(names);
    BiConsumer<String, Type> gpu =
        (name, type) -> names.put(name, new Named(type, Availability.GPU_PROGRAMS));
    gpu.accept("sampler", new Type.Sampler(false));
    gpu.accept("atomicUint", new Type.Atomic(Scalar.U32));
    gpu.accept("atomic_uint", new Type.Atomic(Scalar.U32));
    // An attachment is read as a texture of full floats, at the fragment's own position.
    gpu.accept("subpassInput", TextureType.sampled(Dimension.D2, false, Scalar.F32));
    gpu.accept(
        "subpassInputMS",
        new TextureType(
            TextureType.Kind.SAMPLED, Dimension.D2, false, true, Scalar.F32, null, Access.READ));
    return names;
  }

  private static void addNumbers(
      Map<String, Named> names, String name, Scalar scalar, @Nullable String alias) {
    names.put(name, new Named(scalar, Availability.EVERYWHERE));
    for (int size = 2; size <= 4; size++) {
      names.put(name + size, new Named(new Type.Vector(scalar, size), Availability.EVERYWHERE));
      if (alias != null) {
        names.put(
            alias + size, new Named(new Type.Vector(scalar, size), Availability.RUNTIME_EFFECTS));
      }
      for (int rows = 2; rows <= 4 && scalar.isFloat(); rows++) {
        Type matrix = new Type.Matrix(scalar, size, rows);
        names.put(name + size + "x" + rows, new Named(matrix, Availability.EVERYWHERE));
        if (alias != null) {
          names.put("mat" + size + "x" + rows, new Named(matrix, Availability.RUNTIME_EFFECTS));
          if (size == rows) {
            names.put("mat" + size, new Named(matrix, Availability.RUNTIME_EFFECTS));
          }
        }
      }
    }
  }

  private static void addTextures(Map<String, Named> names) {
    addTexture(names, "", "1D", ofHalves(Dimension.D1), Availability.DROPPED);
    addTexture(names, "", "2D", TEXTURE_2D, Availability.GPU_PROGRAMS);
    addTexture(names, "", "3D", ofHalves(Dimension.D3), Availability.DROPPED);
    addTexture(names, "", "Cube", ofHalves(Dimension.CUBE), Availability.DROPPED);
    addTexture(names, "", "2DRect", ofHalves(Dimension.RECT), Availability.GPU_PROGRAMS);
    addTexture(names, "", "Buffer", ofHalves(Dimension.BUFFER), Availability.DROPPED);
    addTexture(names, "i", "2D", TEXTURE_2D.withSampled(Scalar.I32), Availability.DROPPED);
    TextureType external =
        new TextureType(
            TextureType.Kind.EXTERNAL, Dimension.D2, false, false, Scalar.HALF, null, Access.READ);
    addTexture(names, "", "ExternalOES", external, Availability.GPU_PROGRAMS);
  }

  private static TextureType ofHalves(Dimension dimension) {
    return TextureType.sampled(dimension, false, Scalar.HALF);
  }

  /**
   * Adds a texture type and the combined type that it defines. Skia has kept only some of the
   * latter.
   */
  private static void addTexture(
      Map<String, Named> names,
      String prefix,
      String shape,
      TextureType texture,
      Availability combined) {
    names.put(prefix + "texture" + shape, new Named(texture, Availability.DROPPED));
    names.put(prefix + "sampler" + shape, new Named(new Type.CombinedSampler(texture), combined));
  }
}
