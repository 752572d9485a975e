package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.intrinsic.Dialect;
import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The table of SkSL's built-ins, the part of it that each program sees, and what its names mean.
 */
public final class SkslIntrinsics implements Dialect {
  public static final IntrinsicTable TABLE = IntrinsicTable.load("sksl.def", new SkslIntrinsics());

  private static final IntrinsicTable EFFECTS =
      TABLE.restricted(overload -> !overload.has("gpu") && !overload.has("method"));

  /** What a runtime effect can call without {@code #version 300}. */
  public static final IntrinsicTable ES2 = EFFECTS.restricted(overload -> !overload.has("es3"));

  private static final IntrinsicTable GRAPHICS = ofStage(Stage.FRAGMENT);
  private static final IntrinsicTable COMPUTE = ofStage(Stage.COMPUTE);

  private SkslIntrinsics() {}

  /** The functions whose names a kind of program knows. */
  public static IntrinsicTable visibleIn(ProgramKind kind) {
    return kind.isRuntimeEffect() ? EFFECTS : kind == ProgramKind.COMPUTE ? COMPUTE : GRAPHICS;
  }

  private static IntrinsicTable ofStage(Stage stage) {
    return TABLE.restricted(
        overload -> !overload.has("effect") && overload.stages().contains(stage));
  }

  @Override
  public @Nullable Object build(String name, List<Object> arguments) {
    SkslTypes.Named named = SkslTypes.all().get(name);
    return switch (name) {
      case "int_literal" -> Scalar.ABSTRACT_INT;
      case "float_literal" -> Scalar.ABSTRACT_FLOAT;
      default -> named == null ? null : named.type();
    };
  }

  @Override
  public boolean admits(String set, Type type) {
    return type instanceof TextureType texture
        && texture.kind() == TextureType.Kind.STORAGE
        && switch (set) {
          case "readable" -> texture.access().canRead();
          case "writable" -> texture.access().canWrite();
          default -> true;
        };
  }

  @Override
  public int cost(Type from, Type to) {
    return Coercion.cost(from, to);
  }

  @Override
  public String spell(Type type) {
    return SkslTypes.spell(type);
  }

  @Override
  public String declare(Overload.Parameter parameter) {
    return (parameter.mode() + " " + parameter.type() + " " + parameter.name()).strip();
  }

  @Override
  public String declare(String name, List<String> parameters, String result) {
    String keyword = Character.isLetter(name.charAt(0)) ? " " : " operator";
    return (result.isEmpty() ? "void" : result)
        + keyword
        + name
        + "("
        + String.join(", ", parameters)
        + ")";
  }

  /**
   * Skia documents its own additions; the rest are GLSL's, on a page of their name or their {@code
   * link}.
   */
  @Override
  public String link(Overload overload) {
    String page = Objects.requireNonNullElse(overload.argument("link"), overload.name());
    return page.equals("skia")
        ? "https://skia.org/docs/user/sksl/"
        : "https://registry.khronos.org/OpenGL-Refpages/gl4/html/" + page + ".xhtml";
  }
}
