package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.intrinsic.Dialect;
import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table of WGSL's built-ins, and what the names in it mean. */
public final class WgslIntrinsics implements Dialect {
  public static final IntrinsicTable TABLE = IntrinsicTable.load("wgsl.def", new WgslIntrinsics());

  private WgslIntrinsics() {}

  @Override
  public @Nullable Object build(String name, List<Object> arguments) {
    return switch (name) {
      case "bool",
          "i32",
          "u32",
          "i64",
          "u64",
          "f32",
          "f16",
          "f64",
          "abstract_int",
          "abstract_float" ->
          Scalar.valueOf(name.toUpperCase(Locale.ROOT));
      case "read", "write", "read_write" -> Access.valueOf(name.toUpperCase(Locale.ROOT));
      case "function", "storage", "uniform", "workgroup" ->
          AddressSpace.valueOf(name.toUpperCase(Locale.ROOT));
      case "sampler", "sampler_comparison" -> new Type.Sampler(!name.equals("sampler"));

      case "r32uint", "r32sint", "r64uint" -> TexelFormat.named(name).orElseThrow();
      case "ray_query", "acceleration_structure" ->
          Type.RayTracing.valueOf(name.toUpperCase(Locale.ROOT));
      case "RayDesc" -> RayStructs.DESCRIPTION;
      case "RayIntersection" -> RayStructs.INTERSECTION;
      case "ptr" ->
          new Type.Pointer(
              (AddressSpace) arguments.get(0), (Type) arguments.get(1), (Access) arguments.get(2));
      case "array" -> new Type.Array((Type) arguments.getFirst(), Count.RUNTIME);
      case "atomic" ->
          arguments.isEmpty() ? Access.ATOMIC : new Type.Atomic((Scalar) arguments.getFirst());
      case "buffer" -> new Type.Buffer((Count) arguments.getFirst());
      case "channel" -> ((TexelFormat) arguments.getFirst()).shaderType();
      case "frexp_result" -> ResultStructs.frexp((Type) arguments.getFirst());
      case "modf_result" -> ResultStructs.modf((Type) arguments.getFirst());
      case "exchange_result" -> ResultStructs.exchange((Type) arguments.getFirst());
      default -> texture(name, arguments);
    };
  }

  private static @Nullable TextureType texture(String name, List<Object> arguments) {
    TextureType example = TextureTypes.EXAMPLES.get(name);
    if (example == null || arguments.isEmpty()) {
      return example;
    }
    return arguments.size() == 1
        ? example.withSampled((Scalar) arguments.getFirst())
        : example.withStorage((TexelFormat) arguments.get(0), (Access) arguments.get(1));
  }

  @Override
  public List<Object> arguments(String name, Type type) {
    return switch (type) {
      case Type.Pointer pointer when name.equals("ptr") ->
          List.of(pointer.space(), pointer.store(), pointer.access());
      case Type.Array array when name.equals("array") -> List.of(array.element());
      case Type.Atomic atomic when name.equals("atomic") -> List.of(atomic.element());
      case Type.Buffer buffer when name.equals("buffer") -> List.of(buffer.bytes());
      case TextureType texture when name.equals(texture.baseName()) -> {
        TexelFormat format = texture.format();
        yield format == null ? List.of(texture.sampled()) : List.of(format, texture.access());
      }
      default -> List.of();
    };
  }

  @Override
  public boolean admits(String set, Type type) {
    Traits traits = Traits.of(type);
    boolean viewable =
        traits.hostShareable()
            && !traits.has(Traits.Holds.ATOMIC)
            && !traits.has(Traits.Holds.BUFFER);
    return switch (set) {
      case "constructible" -> traits.constructible();
      case "viewable" -> viewable && !traits.has(Traits.Holds.OVERRIDE_SIZED);
      case "viewable_array" -> viewable && traits.has(Traits.Holds.RUNTIME_SIZED);
      default -> false;
    };
  }

  @Override
  public int cost(Type from, Type to) {
    return WgslConversions.rank(from, to);
  }

  @Override
  public String spell(Type type) {
    return type.toString();
  }

  @Override
  public String declare(Overload.Parameter parameter) {
    return parameter.name() + ": " + parameter.type();
  }

  @Override
  public String declare(String name, List<String> parameters, String result) {
    String keyword = Character.isLetter(name.charAt(0)) ? "fn " : "operator ";
    String arrow = result.isEmpty() ? "" : " -> " + result;
    return keyword + name + "(" + String.join(", ", parameters) + ")" + arrow;
  }

  /**
   * The {@code link} tag is a section, in which {@code *} is the name and {@code ~} its lower case.
   */
  @Override
  public String link(Overload overload) {
    if (overload.has("wgpu")) {
      return "https://docs.rs/wgpu/latest/wgpu/struct.Features.html";
    }
    if (overload.has("experimental")) {
      return "https://github.com/gpuweb/gpuweb/blob/main/proposals/texel-buffers.md";
    }
    String section = Objects.requireNonNullElse(overload.argument("link"), "*-builtin");
    return "https://www.w3.org/TR/WGSL/#"
        + section
            .replace("*", overload.name())
            .replace("~", overload.name().toLowerCase(Locale.ROOT));
  }
}
