package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.GlslHabits;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns written types into types. A broken one is reported, and becomes the error type. */
final class Types {
  /** Skia's limit on the numbers in an array, a struct, a function's variables, and the globals. */
  static final int SLOT_LIMIT = 100_000;

  static final Set<String> PRECISIONS = Set.of("highp", "mediump", "lowp");

  private final Context context;

  Types(Context context) {
    this.context = context;
  }

  /** The type with its precision, access and format applied. */
  Type resolve(TypeSyntax syntax) {
    Token name = syntax.name();
    Type type = named(name);
    if (type == null) {
      if (context.recorder.local(name.text()) != null || context.global(name.text()) != null) {
        context.report(SkslProblem.NOT_A_TYPE, name.span(), name.text());
      } else {
        context.reportUnknown(
            "type",
            name,
            SkslTypes.all().keySet().stream().filter(each -> !each.contains("vec")).toList());
      }
      type = Special.ERROR;
    }
    type = withAccess(withPrecision(type, syntax.modifiers()), syntax);
    SkslTypes.Named builtin = SkslTypes.all().get(name.text());
    if (builtin != null
        && builtin.availability() == SkslTypes.Availability.DROPPED
        && builtin.type().equals(type)) {
      String what =
          name.is("texture2D")
              ? "a `texture2D` that is neither `readonly` nor `writeonly`"
              : "`" + name.text() + "`";
      context.report(SkslProblem.DROPPED_BY_SKIA, name.span(), what);
    }
    return arrayOf(type, syntax.dimensions());
  }

  /** The type that a name stands for, or null if it stands for something else or for nothing. */
  @Nullable Type named(Token name) {
    if (context.recorder.local(name.text()) != null) {
      return null;
    }
    SkslTypes.Named builtin = SkslTypes.all().get(name.text());
    if (builtin != null && SkslTypes.isTaken(name.text(), context.settings.isEffect())) {
      return available(name, builtin);
    }
    return switch (context.global(name.text())) {
      case Global.TypeName(Symbol.TypeName symbol, boolean isBlock) when !isBlock -> {
        context.recorder.refer(name.span(), symbol);
        yield symbol.type();
      }
      case null -> builtin == null ? null : available(name, builtin);
      default -> null;
    };
  }

  private Type available(Token name, SkslTypes.Named builtin) {
    Type type = builtin.type();
    context.recorder.refer(name.span(), new Symbol.Predeclared(Word.Category.TYPE, name.text()));
    String quoted = "`" + name.text() + "`";
    SkslTypes.Availability availability = builtin.availability();
    boolean isAlias = availability == SkslTypes.Availability.RUNTIME_EFFECTS;
    if (isAlias && !context.settings.isEffect()) {
      String own = SkslTypes.spell(type);
      context.report(
          SkslProblem.WRONG_PROGRAM_KIND
              .at(name.span(), quoted, "a runtime effect")
              .changeTo(name.span(), own));
    } else if (!isAlias
        && availability != SkslTypes.Availability.EVERYWHERE
        && context.settings.isEffect()) {
      context.report(GlslHabits.advise(SkslProblem.GPU_ONLY.at(name.span(), quoted), name.text()));
      return Special.ERROR;
    } else if (type instanceof Type.Matrix matrix && matrix.columns() != matrix.rows()) {
      context.needVersion300(name.span(), quoted, "Or use a square matrix.");
    } else if (type.scalar() == Scalar.U32 || type.scalar() == Scalar.USHORT) {
      context.needVersion300(name.span(), quoted, "Or use `int`.");
    }
    return type;
  }

  Type arrayOf(Type element, List<TypeSyntax.Dimension> dimensions) {
    Type type = element;
    for (TypeSyntax.Dimension dimension : dimensions) {
      type = arrayOf(type, dimension);
    }
    return type;
  }

  Type arrayOf(Type element, TypeSyntax.Dimension dimension) {
    Expression written = dimension.size();
    Expr size = written == null ? null : context.recorder.keep(context.expressions.value(written));
    Span span = dimension.span();
    if (element.isError() || (size != null && size.type().isError())) {
      return Special.ERROR;
    }
    if (element instanceof Type.Array) {
      context.report(SkslProblem.NESTED_ARRAY, span);
    } else if (element == Special.VOID || isHandle(element)) {
      context.report(
          SkslProblem.TYPE_NOT_ALLOWED, span, "An array's elements", SkslTypes.spell(element));
    } else if (size == null && !context.settings.isEffect()) {
      return new Type.Array(element, Count.RUNTIME);
    } else if (size == null) {
      context.report(SkslProblem.UNSIZED_ARRAY, span);
    } else if (!(size.value() instanceof Value.Int(Scalar _, long count)) || count <= 0) {
      context.report(SkslProblem.ARRAY_SIZE, size.span());
    } else if (count * SkslTypes.slots(element) > SLOT_LIMIT) {
      context.report(SkslProblem.TOO_MANY_VALUES, size.span(), "This array is");
    } else {
      return new Type.Array(element, (int) count);
    }
    return Special.ERROR;
  }

  /** Textures, samplers and child effects. */
  static boolean isHandle(Type type) {
    return SkslTypes.isOpaque(type) && !holds(type, Traits.Holds.ATOMIC);
  }

  static boolean holds(Type type, Traits.Holds what) {
    return Traits.of(type).has(what);
  }

  static Type element(Type type) {
    return type instanceof Type.Array array ? array.element() : type;
  }

  private Type withPrecision(Type type, Modifiers modifiers) {
    List<Token> precisions =
        modifiers.qualifiers().stream().filter(word -> PRECISIONS.contains(word.text())).toList();
    if (precisions.isEmpty() || type.isError()) {
      return type;
    }
    Token first = precisions.getFirst();
    Scalar scalar = type.scalar();
    if (!context.settings.isEffect()) {
      context.report(
          SkslProblem.WRONG_PROGRAM_KIND
              .at(first.span(), "`" + first.text() + "`", "a runtime effect")
              .hint("Write `half` for medium precision."));
    } else if (precisions.size() > 1) {
      context.report(
          SkslProblem.QUALIFIER_CONFLICT,
          precisions.get(1).span(),
          first.text(),
          precisions.get(1).text());
    } else if (scalar != Scalar.F32 && scalar != Scalar.I32 && scalar != Scalar.U32) {
      context.report(
          SkslProblem.QUALIFIER_NOT_ALLOWED,
          first.span(),
          first.text(),
          "`" + SkslTypes.spell(type) + "`");
    } else if (!first.is("highp")) {
      return type.withScalar(
          scalar == Scalar.F32 ? Scalar.HALF : scalar == Scalar.I32 ? Scalar.SHORT : Scalar.USHORT);
    }
    return type;
  }

  private Type withAccess(Type type, TypeSyntax syntax) {
    Modifiers modifiers = syntax.modifiers();
    boolean reads = modifiers.has("readonly");
    boolean writes = modifiers.has("writeonly");
    Optional<TexelFormat> format =
        modifiers.layout().stream()
            .map(item -> SkslTypes.format(item.name().text()))
            .filter(Objects::nonNull)
            .findFirst();
    if (!type.equals(SkslTypes.TEXTURE_2D) || (!reads && !writes && format.isEmpty())) {
      return type;
    }
    if (format.isEmpty()) {
      context.report(
          SkslProblem.QUALIFIER_NEEDED,
          syntax.span(),
          "A storage texture",
          "a pixel format, as in `layout(rgba8)`");
    } else if (reads == writes) {
      context.report(
          SkslProblem.QUALIFIER_NEEDED,
          syntax.span(),
          "A storage texture",
          "either `readonly` or `writeonly`");
    } else {
      return SkslTypes.TEXTURE_2D.withStorage(format.get(), reads ? Access.READ : Access.WRITE);
    }
    return Special.ERROR;
  }
}
