package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Parts;
import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Members, swizzles, indices, {@code &} and {@code *} ("Composite Value Decomposition"). */
final class Accessors {
  private final Context context;

  Accessors(Context context) {
    this.context = context;
  }

  Expr member(Expression.Member access, Expr operand) {
    Expr base = throughPointer(operand);
    Type type = base.type().loaded();
    Name name = access.name();
    if (type instanceof Type.Vector vector && !name.text().isEmpty()) {
      return swizzle(access, base, vector);
    }
    if (type instanceof StructType struct
        && !name.text().isEmpty()
        && struct.indexOf(name.text()) >= 0) {
      int index = struct.indexOf(name.text());
      context.recorder.refer(name.span(), new Symbol.Member(struct, index));
      return part(
          access.span(), struct.part(index), new Op.Member(index), List.of(base), _ -> index);
    }
    if (!Traits.of(type).has(Traits.Holds.ERROR)) {
      context.report(
          Parts.unknownMember(type, Conversions.shown(type).toString(), name.span(), name.text()));
    }
    return Expr.invalid(access.span(), List.of(base));
  }

  private Expr swizzle(Expression.Member access, Expr base, Type.Vector vector) {
    String letters = access.name().text();
    String set =
        ("rgba".indexOf(letters.charAt(0)) >= 0 ? "rgba" : "xyzw").substring(0, vector.size());
    List<Integer> components = new ArrayList<>(4);
    for (int i = 0; i < letters.length(); i++) {
      components.add(set.indexOf(letters.charAt(i)));
    }
    if (components.contains(-1) || components.size() > 4) {
      String reason =
          components.contains(-1)
              ? "use letters from `%s` or from `%s`"
                  .formatted("xyzw".substring(0, vector.size()), "rgba".substring(0, vector.size()))
              : "it has more than four letters";
      Finding finding =
          WgslProblem.INVALID_SWIZZLE.at(
              access.name().span(), letters, Conversions.shown(vector), reason);
      return context.fail(finding, access.span(), List.of(base));
    }
    Type type = Type.Vector.orScalar(vector.element(), components.size());
    Op op = new Op.Swizzle(components);
    if (components.size() == 1 || base.type() instanceof Type.Reference) {
      return part(access.span(), type, op, List.of(base), _ -> components.getFirst());
    }
    return context.expressions.derive(
        access.span(),
        type,
        op,
        List.of(base),
        values -> Values.swizzle(type, values.getFirst(), components));
  }

  Expr index(Expression.Index access, Expr operand) {
    Expr index =
        context.conversions.concrete(
            context.expressions.integral(context.expressions.value(access.index()), "An index"));
    Expr base = throughPointer(operand);
    if (index.phase() != Expr.Phase.CONSTANT) {
      base = context.conversions.concrete(base);
    }
    List<Expr> operands = List.of(base, index);
    Type type = base.type().loaded();
    if (type.isError() || index.type().isError()) {
      return Expr.invalid(access.span(), operands);
    }
    if (!(type instanceof Type.Array
        || type instanceof Type.BindingArray
        || type instanceof Type.Vector
        || type instanceof Type.Matrix)) {
      return context.fail(
          WgslProblem.NOT_INDEXABLE.at(base.span(), Conversions.shown(type)),
          access.span(),
          operands);
    }
    if (context.expressions.evaluates()
        && index.value() instanceof Value.Int(var _, long position)
        && type.excludesIndex(position)) {
      Finding finding =
          WgslProblem.INDEX_OUT_OF_BOUNDS.at(index.span(), position, Conversions.shown(type));
      return context.fail(finding, access.span(), operands);
    }
    return part(
        access.span(),
        type instanceof Type.BindingArray array ? array.element() : type.part(0),
        Op.Plain.INDEX,
        operands,
        values -> (int) Values.integer(values.get(1)));
  }

  Expr addressOf(Span span, Expr operand) {
    if (operand.type().isError()) {
      return Expr.invalid(span, List.of(operand));
    }
    String obstacle;
    if (!(operand.type() instanceof Type.Reference reference)) {
      obstacle = "a value; only a `var` has one";
    } else if (reference.space() == AddressSpace.HANDLE) {
      obstacle = "a texture or sampler; pass it as it is";
    } else if (!operand.operands().isEmpty()
        && operand.operand(0).type().loaded() instanceof Type.Vector) {
      obstacle = "a vector's components";
    } else {
      Type pointer = new Type.Pointer(reference.space(), reference.store(), reference.access());
      return Expr.runtime(span, pointer, Op.Plain.ADDRESS_OF, operand);
    }
    return context.fail(WgslProblem.NO_ADDRESS.at(span, obstacle), span, List.of(operand));
  }

  Expr dereference(Span span, Expr operand) {
    if (operand.type() instanceof Type.Pointer pointer) {
      Type reference = new Type.Reference(pointer.space(), pointer.store(), pointer.access());
      return Expr.runtime(span, reference, Op.Plain.DEREFERENCE, operand);
    }
    if (!operand.type().isError()) {
      context.report(WgslProblem.NOT_A_POINTER.at(span, Conversions.shown(operand.type())));
    }
    return Expr.invalid(span, List.of(operand));
  }

  private Expr throughPointer(Expr base) {
    return base.type() instanceof Type.Pointer ? dereference(base.span(), base) : base;
  }

  /** A part of memory if the first operand is a reference, and otherwise a part of its value. */
  private Expr part(
      Span span, Type type, Op op, List<Expr> operands, ToIntFunction<List<Value>> position) {
    if (type.isError()) {
      return Expr.invalid(span, operands);
    }
    if (operands.getFirst().type() instanceof Type.Reference whole) {
      return Expr.runtime(span, whole.withStore(type), op, operands);
    }
    return context.expressions.derive(
        span,
        type,
        op,
        operands,
        values -> Values.part(values.getFirst(), position.applyAsInt(values)));
  }
}
