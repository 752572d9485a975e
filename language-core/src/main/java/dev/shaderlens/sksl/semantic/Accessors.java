package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Parts;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks members, swizzles and indices. */
final class Accessors {
  private static final List<String> COMPONENT_SETS = List.of("xyzw", "rgba", "stpq", "LTRB");

  private final Context context;

  Accessors(Context context) {
    this.context = context;
  }

  /** A part of a value, or a reference to a part of memory. */
  static Expr part(
      Span span, Expr base, Type type, @Nullable Value value, Op op, List<Expr> indices) {
    List<Expr> operands = Stream.concat(Stream.of(base), indices.stream()).toList();
    if (type.isError()) {
      return Expr.invalid(span, operands);
    }
    Type result = base.type() instanceof Type.Reference whole ? whole.withStore(type) : type;
    return Expressions.pure(span, result, value, op, operands);
  }

  Expr member(Expression.Member access) {
    Span span = access.span();
    Token name = access.name();
    if (access.base() instanceof Expression.Identifier base
        && base.name().is("sk_Caps")
        && context.recorder.local("sk_Caps") == null) {
      return capability(span, name);
    }
    Expr base = context.expressions.check(access.base());
    Type type = base.type().loaded();
    if (type.isError() || name.is("")) {
      return Expr.invalid(span, List.of(base));
    }
    if (type instanceof Scalar || type instanceof Type.Vector) {
      return swizzle(span, base, name);
    }
    int index = type instanceof StructType struct ? struct.indexOf(name.text()) : -1;
    if (index < 0 && context.isInBrokenCode(name.text())) {
      return Expr.invalid(span, List.of(base));
    }
    if (index < 0) {
      Finding finding = Parts.unknownMember(type, SkslTypes.spell(type), name.span(), name.text());
      if (type instanceof Type.ChildEffect) {
        finding = finding.hint("A child has one method, which is called as `.eval(…)`.");
      }
      return context.fail(finding, span, List.of(base));
    }
    context.recorder.refer(name.span(), new Symbol.Member((StructType) type, index));
    return part(
        span, base, type.part(index), knownPart(base, index), new Op.Member(index), List.of());
  }

  Expr index(Expression.Index access) {
    Span span = access.span();
    Expr base = context.expressions.check(access.base());
    Expr index = context.expressions.value(access.index());
    if (!(index.type() instanceof Scalar scalar && scalar.isInteger() && !scalar.isAbstract())) {
      index = context.expressions.coerce(index, Scalar.I32, "An index", access.index().span());
    }
    List<Expr> operands = List.of(base, index);
    Type type = base.type().loaded();
    if (Expressions.anyBroken(operands)) {
      return Expr.invalid(span, operands);
    }
    if (!(type instanceof Type.Array
        || type instanceof Type.Vector
        || type instanceof Type.Matrix)) {
      return context.fail(
          SkslProblem.NOT_INDEXABLE.at(access.base().span(), SkslTypes.spell(type)),
          span,
          operands);
    }
    Value value = null;
    if (index.value() instanceof Value.Int(Scalar _, long position)) {
      if (type.excludesIndex(position)) {
        return context.fail(
            SkslProblem.INDEX_OUT_OF_RANGE.at(index.span(), position, SkslTypes.spell(type)),
            span,
            operands);
      }
      value = knownPart(base, (int) position);
    }
    return part(span, base, type.part(0), value, Op.Plain.INDEX, List.of(index));
  }

  /** A part can be constant though the whole is not, as in {@code float2(x, 1).y}. */
  private static @Nullable Value knownPart(Expr base, int index) {
    if (base.value() != null) {
      return Values.part(base.value(), index);
    }
    if (!(base.op() instanceof Op.Construct || base.op() instanceof Op.Swizzle)
        || Facts.hasSideEffects(base)) {
      return null;
    }
    return switch (base.type()) {
      case Type.Vector _ -> Facts.knownScalars(base).get(index).orElse(null);
      case Type.Array _, StructType _
          when base.operands().size() == base.type().partCount()
              && base.operand(index).type().equals(base.type().part(index)) ->
          base.operand(index).value();
      default -> null;
    };
  }

  private Expr swizzle(Span span, Expr written, Token mask) {
    Type type = written.type().loaded();
    String letters = mask.text().replace("0", "").replace("1", "");
    String set =
        COMPONENT_SETS.stream()
            .filter(each -> !letters.isEmpty() && each.indexOf(letters.charAt(0)) >= 0)
            .findFirst()
            .orElse("xyzw");
    String available = set.substring(0, Math.max(type.partCount(), 1));
    String fault = null;
    if (letters.isEmpty()) {
      fault = "it must name at least one component";
    } else if (letters.chars().anyMatch(letter -> available.indexOf(letter) < 0)) {
      fault = "it can use only `" + available + "`, `0` and `1`";
    } else if (mask.text().length() > 4) {
      fault = "it has more than four components";
    }
    if (fault != null) {
      return context.fail(
          SkslProblem.INVALID_SWIZZLE.at(mask.span(), mask.text(), SkslTypes.spell(type), fault),
          span,
          List.of(written));
    }
    List<Integer> components =
        mask.text()
            .chars()
            .mapToObj(c -> c == '0' ? Op.Swizzle.ZERO : c == '1' ? Op.Swizzle.ONE : set.indexOf(c))
            .toList();
    Expr base = letters.equals(mask.text()) ? written : Expressions.load(written);
    if (type instanceof Scalar literal && literal.isAbstract()) {
      base = context.expressions.convert(base, literal.concrete());
    }
    Scalar scalar = base.type().loaded().scalar();
    if (scalar == null) {
      return Expr.invalid(span, List.of(base));
    }
    if (type instanceof Scalar && components.size() == 1) {
      return base;
    }
    if (components.size() == 1
        && base.value() == null
        && base.op() instanceof Op.Construct
        && base.operands().size() == type.partCount()
        && !Facts.hasSideEffects(base)) {
      return Expressions.reduced(span, Folding.only(context, base, components.getFirst()));
    }
    Type result = Type.Vector.orScalar(scalar, components.size());
    List<Value> known = new ArrayList<>();
    for (int component : components) {
      Value part =
          component >= 0 ? knownPart(base, component) : literalComponent(scalar, component);
      if (part != null) {
        known.add(part);
      }
    }
    return part(
        span,
        base,
        result,
        known.size() == components.size() ? Values.assemble(result, known) : null,
        new Op.Swizzle(components),
        List.of());
  }

  /** The value of a swizzle's {@code 0} or {@code 1}, or null for a letter. */
  static @Nullable Value literalComponent(Scalar scalar, int component) {
    return component >= 0 ? null : Numbers.of(scalar, component == Op.Swizzle.ONE ? 1 : 0);
  }

  private Expr capability(Span span, Token flag) {
    Boolean value = BuiltinVariables.CAPABILITIES.get(flag.text());
    if (context.settings.isEffect()) {
      return context.fail(SkslProblem.GPU_ONLY.at(span, "`sk_Caps`"), span, List.of());
    }
    return value == null
        ? context.fail(
            CommonProblem.UNKNOWN_MEMBER.at(flag.span(), "sk_Caps", flag.text()), span, List.of())
        : Expr.literal(span, new Value.Bool(value));
  }
}
