package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Attribute;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of {@code @location}, {@code @builtin} and their companions that hold in any stage. */
final class IoAttributes {
  private final Context context;
  private final Attributes.Found found;
  private final Type type;
  private final Span typeSpan;
  private boolean faulty;

  private IoAttributes(Context context, Attributes.Found found, Type type, Span typeSpan) {
    this.context = context;
    this.found = found;
    this.type = type;
    this.typeSpan = typeSpan;
    this.faulty = found.faulty() || type.isError();
  }

  /** Stands for attributes that have an error, so that entry points say nothing more about them. */
  static final Io FAULTY = Io.ofBuiltin("");

  static Io read(Context context, Attributes.Found found, Type type, Span typeSpan) {
    return found.byName().isEmpty() && !found.faulty()
        ? Io.NONE
        : new IoAttributes(context, found, type, typeSpan).read();
  }

  private Io read() {
    Integer location = context.attributes.index(found.get("location"));
    String builtin = word("builtin", 0, Word.Category.BUILTIN_VALUE, "a built-in value");
    String depthMode = word("builtin", 1, Word.Category.DEPTH_MODE, "a depth mode");
    String interpolation =
        word("interpolate", 0, Word.Category.INTERPOLATION, "an interpolation type");
    String sampling = word("interpolate", 1, Word.Category.SAMPLING, "an interpolation sampling");
    Attribute blend = found.get("blend_src");
    Long source = context.attributes.number(blend, n -> n == 0 || n == 1, "0 or 1");
    faulty |= (found.has("location") && location == null) || (blend != null && source == null);
    if (blend != null) {
      context.needsEnabled("dual_source_blending", blend.span(), "`@blend_src`");
    }
    if (builtin != null && !faulty) {
      checkBuiltin(builtin);
    }
    // wgpu looks at a location only when an entry point has it.
    boolean numeric = fitsLocation(type) || context.forWgpu();
    boolean flat = "flat".equals(interpolation);
    needs("location", numeric, "a number or a vector of numbers, not `" + type + "`");
    needs(
        "builtin",
        depthMode == null || "frag_depth".equals(builtin),
        "`frag_depth` to have a depth mode");
    needs("blend_src", Objects.equals(location, 0), "`@location(0)`");
    needs("invariant", "position".equals(builtin), "`@builtin(position)`");
    needs("interpolate", location != null, "`@location`");
    needs("interpolate", flat || !isIntegral(type), "to be `flat` for an integer");
    needs(
        "interpolate",
        sampling == null || flat == (sampling.equals("first") || sampling.equals("either")),
        flat ? "`first` or `either` after `flat`" : "`center`, `centroid` or `sample` here");
    Integer blendSource = source == null ? null : source.intValue();
    return faulty
        ? FAULTY
        : new Io(
            location,
            blendSource,
            builtin,
            interpolation,
            sampling,
            depthMode,
            found.has("invariant"));
  }

  static boolean fitsLocation(Type type) {
    return type.scalar() != null && type.scalar() != Scalar.BOOL && !(type instanceof Type.Matrix);
  }

  static boolean isIntegral(Type type) {
    return type.scalar() != null && type.scalar().isInteger();
  }

  private void checkBuiltin(String name) {
    BuiltinValue value = BuiltinValue.named(name);
    if (value.extension() != null) {
      context.needsEnabled(
          value.extension(), Objects.requireNonNull(found.get("builtin")).span(), "`" + name + "`");
    }
    // Its type depends on the version of wgpu.
    if (!value.accepts(type) && !(name.equals("view_index") && type == Scalar.I32)) {
      String wanted = value.type().toString();
      context.report(
          CommonProblem.TYPE_MISMATCH
              .at(typeSpan, "`@builtin(" + name + ")`", wanted, type)
              .changeTo(typeSpan, wanted));
    }
  }

  private @Nullable String word(
      String attributeName, int position, Word.Category category, String what) {
    Attribute attribute = found.get(attributeName);
    if (attribute == null || attribute.arguments().size() <= position) {
      return null;
    }
    String word = context.word(attribute.arguments().get(position), category, what);
    faulty |= word == null;
    return word;
  }

  private void needs(String attributeName, boolean satisfied, String requirement) {
    Attribute attribute = found.get(attributeName);
    if (attribute != null && !satisfied && !faulty) {
      context.report(WgslProblem.ATTRIBUTE_NEEDS.at(attribute.span(), attributeName, requirement));
      faulty = true;
    }
  }
}
