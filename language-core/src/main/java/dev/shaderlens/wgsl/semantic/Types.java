package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Wording;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Expression;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves type specifiers, and checks the arguments of type generators. */
final class Types {
  private final Context context;

  Types(Context context) {
    this.context = context;
  }

  Type resolve(Expression written) {
    if (written instanceof Expression.Identifier identifier) {
      Symbol symbol = context.lookUp(identifier.name());
      PredeclaredTypes.Entry entry = PredeclaredTypes.named(identifier.name().text());
      if (symbol instanceof Symbol.TypeName named) {
        return takes(identifier, 0, 0) ? named.type() : Special.ERROR;
      }
      if (symbol == null && entry != null) {
        return predeclared(identifier, entry);
      }
      context.misnamed(identifier.name(), symbol, Meaning.TYPE);
    } else if (!(written instanceof Expression.Missing)) {
      context.report(WgslProblem.EXPECTED_TYPE.at(written.span()));
    }
    return Special.ERROR;
  }

  Type predeclared(Expression.Identifier written, PredeclaredTypes.Entry entry) {
    context.predeclared(Word.Category.TYPE, written.name());
    if (!entry.isGenerator()) {
      if (entry.type().scalar() == Scalar.F16) {
        context.needsEnabled("f16", written.span(), "`" + written.name().text() + "`");
      }
      return takes(written, 0, 0) ? entry.type() : Special.ERROR;
    }
    return switch (entry.type()) {
      case Type.Vector vector -> made(written, _ -> true, "scalars", vector::withScalar);
      case Type.Matrix matrix ->
          made(written, Scalar::isFloat, "`f32` or `f16`", matrix::withScalar);
      case Type.Atomic _ -> made(written, Scalar::isInteger, "`i32` or `u32`", Type.Atomic::new);
      case Type.Array _ -> takes(written, 1, 2) ? array(written) : Special.ERROR;
      case Type.BindingArray _ -> takes(written, 1, 2) ? bindingArray(written) : Special.ERROR;
      case Type.Buffer _ -> takes(written, 0, 1) ? buffer(written.template()) : Special.ERROR;
      case Type.Pointer _ -> takes(written, 2, 3) ? pointer(written) : Special.ERROR;
      case TextureType example when example.kind() == TextureType.Kind.STORAGE ->
          takes(written, 2, 2) ? storageTexture(written, example) : Special.ERROR;
      case TextureType example ->
          made(
              written,
              scalar -> scalar == Scalar.F32 || scalar.isInteger(),
              "`f32`, `i32` or `u32`",
              example::withSampled);
      default -> throw new IllegalArgumentException("Not a generator: " + entry);
    };
  }

  /** Whether a name has an acceptable number of template arguments; reports it otherwise. */
  boolean takes(Expression.Identifier written, int least, int most) {
    int count = written.template().size();
    if (count < least || count > most) {
      String name = written.name().text();
      Finding finding =
          WgslProblem.TEMPLATE_COUNT.at(
              written.span(), name, Wording.range(least, most, "argument"));
      boolean hasAlias = count == 0 && PredeclaredTypes.named(name + "f") != null;
      context.report(hasAlias ? finding.changeTo(written.span(), name + "f") : finding);
    }
    return count >= least && count <= most;
  }

  @Nullable AddressSpace addressSpace(Expression written) {
    String word = enumerant(written, Word.Category.ADDRESS_SPACE, "an address space");
    if ("push_constant".equals(word)) {
      return AddressSpace.IMMEDIATE;
    }
    return word == null ? null : AddressSpace.valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** The access mode that is written after an address space, or else that space's own. */
  @Nullable Access access(AddressSpace space, List<Expression> template, int position) {
    if (template.size() <= position) {
      return space.defaultAccess();
    }
    Expression written = template.get(position);
    if (space != AddressSpace.STORAGE) {
      context.report(WgslProblem.ACCESS_MODE_NOT_ALLOWED.at(written.span()));
      return space.defaultAccess();
    }
    return access(written, "A storage buffer");
  }

  /** Reads an access mode; {@code neverWriteOnly} names what it is for, if that cannot be so. */
  private @Nullable Access access(Expression written, @Nullable String neverWriteOnly) {
    String word = enumerant(written, Word.Category.ACCESS_MODE, "an access mode");
    Access access = word == null ? null : Access.valueOf(word.toUpperCase(Locale.ROOT));
    if (access != null && !access.canRead() && neverWriteOnly != null) {
      context.report(
          WgslProblem.INVALID_ACCESS_MODE
              .at(written.span(), neverWriteOnly, access)
              .changeTo(written.span(), "read_write"));
      return Access.READ_WRITE;
    }
    return access;
  }

  /** Enumerants are ordinary names, so the program's own declarations hide them. */
  private @Nullable String enumerant(Expression written, Word.Category category, String what) {
    if (written instanceof Expression.Identifier identifier) {
      Symbol symbol = context.lookUp(identifier.name());
      if (symbol != null) {
        context.misnamed(identifier.name(), symbol, Meaning.ENUMERANT);
        return null;
      }
    }
    return context.word(written, category, what);
  }

  private Type made(
      Expression.Identifier written,
      Predicate<Scalar> allowed,
      String holds,
      Function<Scalar, Type> make) {
    Type component = takes(written, 1, 1) ? resolve(written.template().getFirst()) : Special.ERROR;
    if (component instanceof Scalar scalar && allowed.test(scalar)) {
      return make.apply(scalar);
    }
    return refuseComponent(written, component, holds);
  }

  private Type refuseComponent(Expression.Identifier written, Type component, String holds) {
    if (!component.isError()) {
      Span span = written.template().getFirst().span();
      context.report(
          WgslProblem.INVALID_COMPONENT.at(span, written.name().text(), component, holds));
    }
    return Special.ERROR;
  }

  private Type array(Expression.Identifier written) {
    List<Expression> template = written.template();
    Type element = resolve(template.getFirst());
    Count count =
        template.size() == 1 ? Count.RUNTIME : count(template.get(1), "The length of an array");
    if (element.isError() || count == null) {
      return Special.ERROR;
    }
    Traits traits = Traits.of(element);
    if (traits.has(Traits.Holds.OPAQUE) || traits.has(Traits.Holds.BUFFER) || !traits.fixedSize()) {
      return refuseComponent(written, element, "plain data of a fixed size");
    }
    Type array = new Type.Array(element, count);
    return fits(array, written.span()) ? array : Special.ERROR;
  }

  private Type bindingArray(Expression.Identifier written) {
    List<Expression> template = written.template();
    Type element = resolve(template.getFirst());
    Count count =
        template.size() == 1 ? Count.RUNTIME : count(template.get(1), "The length of an array");
    if (element instanceof Type.BindingArray
        || !(Placement.isHandle(element) || element instanceof StructType)) {
      return refuseComponent(written, element, "textures, samplers or structures");
    }
    return count == null ? Special.ERROR : new Type.BindingArray(element, count);
  }

  /** Whether a composite type is within the limits on size and nesting; reports it otherwise. */
  boolean fits(Type type, Span span) {
    return context.within(
            WgslLimits.TYPE_BYTES, Layout.of(type).size(), span, "The size of a type in bytes")
        && context.within(
            WgslLimits.TYPE_DEPTH, Traits.of(type).depth(), span, "The nesting depth of a type");
  }

  private Type buffer(List<Expression> template) {
    Count count =
        template.isEmpty() ? Count.RUNTIME : count(template.getFirst(), "The size of a buffer");
    int unit = context.directives().enables("f16") ? 2 : 4;
    if (count instanceof Count.Fixed(int bytes) && bytes % unit != 0) {
      context.report(
          WgslProblem.INVALID_COUNT.at(
              template.getFirst().span(), "The size of a buffer", "a multiple of " + unit));
    }
    return count == null ? Special.ERROR : new Type.Buffer(count);
  }

  private @Nullable Count count(Expression written, String what) {
    Expr count =
        context.recorder.keep(context.expressions.integer(written, Expr.Phase.OVERRIDE, what));
    if (count.type().isError()) {
      return null;
    }
    if (count.value() instanceof Value.Int(var _, long value)) {
      if (value < 1) {
        context.report(WgslProblem.INVALID_COUNT.at(written.span(), what, "at least 1"));
      }
      return value >= 1 && context.within(Integer.MAX_VALUE, value, written.span(), what)
          ? new Count.Fixed((int) value)
          : null;
    }
    String key =
        count.op() instanceof Op.Name(var named)
            ? named.name()
            : context.name + "@" + written.span().start();
    context.recorder.count(key, count);
    return new Count.Overridable(written.span().in(context.parsed.text()), key);
  }

  private Type pointer(Expression.Identifier written) {
    List<Expression> template = written.template();
    AddressSpace space = addressSpace(template.getFirst());
    Type store = resolve(template.get(1));
    Access access = space == null ? null : access(space, template, 2);
    if (space == null || access == null || store.isError()) {
      return Special.ERROR;
    }
    return Placement.check(context, store, space, access, template.get(1).span())
        ? new Type.Pointer(space, store, access)
        : Special.ERROR;
  }

  private Type storageTexture(Expression.Identifier written, TextureType example) {
    boolean isBuffer = example.dimension() == TextureType.Dimension.BUFFER;
    if (isBuffer) {
      context.needsTexelBuffers(written.name().span());
    }
    String format =
        enumerant(written.template().getFirst(), Word.Category.TEXEL_FORMAT, "a texel format");
    Access access = access(written.template().get(1), isBuffer ? "A texel buffer" : null);
    return format == null || access == null
        ? Special.ERROR
        : example.withStorage(TexelFormat.named(format).orElseThrow(), access);
  }
}
