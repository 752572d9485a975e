package dev.shaderlens.sksl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Declarator;
import dev.shaderlens.sksl.syntax.Expression;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the declarations of global and local variables. */
final class Variables {
  private final Context context;
  private final Modifiers modifiers;
  private final boolean isGlobal;
  private final boolean isBlock;

  Variables(Context context, Modifiers modifiers, boolean isGlobal, boolean isBlock) {
    this.context = context;
    this.modifiers = modifiers;
    this.isGlobal = isGlobal;
    this.isBlock = isBlock;
  }

  /** Checks and declares each variable of a declaration, whose type is {@code base}. */
  List<Stmt.Declare> declare(
      Span whole, TypeSyntax written, Type base, List<Declarator> declarators) {
    checkQualifiers(written, Types.element(base));
    List<Stmt.Declare> declared = new ArrayList<>();
    for (Declarator declarator : declarators) {
      Span span = declarators.size() == 1 ? whole : declarator.span();
      Type type = context.types.arrayOf(base, declarator.dimensions());
      if (!checkType(type, written.span().to(declarator.name().span()))) {
        type = Special.ERROR;
      }
      Expr initializer = initializer(declarator, type);
      Token name = declarator.name();
      Symbol.Variable symbol =
          new Storage(context, modifiers, isGlobal, isBlock).symbol(name.text(), type, initializer);
      if (isGlobal) {
        checkReservedUses(name, type);
        context.declareGlobal(name, new Global.Variable(symbol));
        context.recorder.declare(symbol, name.span(), span, true);
      } else if (context.checkName(name)) {
        context.recorder.declareLocal(symbol, name.span(), span, true);
      }
      declared.add(new Stmt.Declare(span, symbol, initializer));
    }
    return declared;
  }

  void checkQualifiers(TypeSyntax written, Type element) {
    Qualifiers qualifiers = new Qualifiers(context, modifiers);
    String subject =
        !isGlobal
            ? "a local variable"
            : context.settings.isEffect() ? "this variable of a runtime effect" : "this variable";
    qualifiers.allowOnly(
        subject,
        element,
        qualifiers.ofVariable(element, isGlobal, isBlock),
        qualifiers.layoutOfVariable(element, isGlobal, isBlock));
    if (isGlobal && element instanceof Type.ChildEffect && !modifiers.has("uniform")) {
      Finding finding =
          SkslProblem.QUALIFIER_NEEDED.at(written.span(), "A child effect", "`uniform`");
      context.report(finding.fix("Add `uniform`", Span.at(written.span().start()), "uniform "));
    }
  }

  /** Whether a variable like this one can have the type. */
  boolean checkType(Type type, Span span) {
    if (type instanceof Type.Array(Type _, Count.RuntimeSized _)) {
      context.report(SkslProblem.UNSIZED_ARRAY, span);
      return false;
    }
    Type element = Types.element(type);
    String subject = element.isError() ? null : refusal(element);
    if (subject != null) {
      Finding finding = SkslProblem.TYPE_NOT_ALLOWED.at(span, subject, SkslTypes.spell(element));
      boolean uniform = modifiers.has("uniform") && context.settings.isEffect();
      context.report(
          uniform
              ? finding.hint(
                  "Use floats, `int`s, their vectors, square matrices, or arrays of them.")
              : finding);
    }
    return subject == null;
  }

  /** The kind of variable that cannot have this type, if this is one. */
  private @Nullable String refusal(Type type) {
    if (type == Special.VOID) {
      return "A variable";
    }
    if (!isGlobal && Types.isHandle(type)) {
      return "A local variable";
    }
    if (isGlobal && modifiers.has("in") && type instanceof Type.Matrix) {
      return "An `in` variable";
    }
    if (isGlobal && modifiers.has("uniform") && !canBeUniform(type)) {
      return "A uniform";
    }
    boolean shared =
        modifiers.has("workgroup")
            || (isBlock && modifiers.has("buffer") && !modifiers.has("readonly"));
    return Types.holds(type, Traits.Holds.ATOMIC) && !shared
        ? "A variable outside `workgroup` memory and writable buffers"
        : null;
  }

  private boolean canBeUniform(Type type) {
    if (!context.settings.isEffect()) {
      return !Types.holds(type, Traits.Holds.BOOL) && !Types.holds(type, Traits.Holds.ATOMIC);
    }
    Scalar scalar = type.scalar();
    return type instanceof Type.Matrix matrix
        ? matrix.columns() == matrix.rows()
        : type instanceof Type.ChildEffect
            || (scalar != null && (scalar.isFloat() || scalar == Scalar.I32));
  }

  private void checkReservedUses(Token name, Type type) {
    checkRenderTargetAdjustment(context, name, type);
    boolean first =
        Objects.equals(modifiers.layoutValue("location"), 0)
            && Objects.equals(modifiers.layoutValue("index"), 0);
    if (first && modifiers.has("out") && context.settings.kind() == ProgramKind.FRAGMENT) {
      context.report(
          SkslProblem.REPEATED_SETTING,
          name.span(),
          "Location 0 with index 0 is `sk_FragColor`'s, and");
    }
  }

  static void checkRenderTargetAdjustment(Context context, Token name, Type type) {
    if (name.is("sk_RTAdjust") && !type.isError() && !type.equals(new Type.Vector(Scalar.F32, 4))) {
      context.report(
          CommonProblem.TYPE_MISMATCH,
          name.span(),
          "`sk_RTAdjust`",
          "float4",
          SkslTypes.spell(type));
    }
  }

  private @Nullable Expr initializer(Declarator declarator, Type type) {
    Expression written = declarator.initializer();
    if (written == null) {
      if (modifiers.has("const")) {
        context.report(
            SkslProblem.MISSING_INITIALIZER, declarator.span(), declarator.name().text());
      }
      return null;
    }
    Expr value = context.expressions.value(written);
    String refused = uninitializable(type);
    if (refused != null) {
      return context.fail(
          SkslProblem.INITIALIZER_NOT_ALLOWED.at(written.span(), refused),
          written.span(),
          List.of(value));
    }
    if (Types.holds(type, Traits.Holds.ARRAY)
        && !value.type().isError()
        && !(value.op() instanceof Op.Construct)) {
      context.needVersion300(
          written.span(), "Initializing an array", "Or assign to its elements one by one.");
    }
    value =
        context.expressions.coerce(
            value, type, "The value of `" + declarator.name().text() + "`", written.span());
    if ((isGlobal || modifiers.has("const")) && value.phase() != Expr.Phase.CONSTANT) {
      Finding finding =
          SkslProblem.NOT_CONSTANT.at(
              written.span(), isGlobal ? "The value of a global" : "The value of a `const`");
      context.report(
          finding.hint(
              isGlobal
                  ? "Assign it in `main` instead."
                  : "Remove `const` to compute it at run time."));
    }
    return value;
  }

  /** The kind of variable that cannot have an initializer, if this is one. */
  private @Nullable String uninitializable(Type type) {
    if (SkslTypes.isOpaque(type) || Types.holds(type, Traits.Holds.ATOMIC)) {
      return "A `" + SkslTypes.spell(type) + "`";
    }
    if (isGlobal && modifiers.has("uniform")) {
      return "A uniform";
    }
    return isGlobal && modifiers.has("in") ? "An `in` variable" : null;
  }
}
