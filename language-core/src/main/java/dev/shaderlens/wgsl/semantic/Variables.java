package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Symbol.Variable.Kind;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Statement;
import dev.shaderlens.wgsl.syntax.SyntaxProblem;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Checks a {@code var}, {@code let}, {@code const} or {@code override} ("Variable and Value
 * Declarations").
 */
final class Variables {
  private final Context context;
  private final Statement.Variable syntax;
  private final boolean global;
  private final Kind kind;

  private Variables(Context context, Statement.Variable syntax, boolean global) {
    this.context = context;
    this.syntax = syntax;
    this.global = global;
    Kind written = Kind.valueOf(syntax.keyword().text().toUpperCase(Locale.ROOT));
    if (global && written == Kind.LET) {
      context.report(
          SyntaxProblem.OLD_SYNTAX
              .at(syntax.keyword().span(), "A `let` outside functions", "a `const`")
              .changeTo(syntax.keyword().span(), "const"));
    } else if (!global && written == Kind.OVERRIDE) {
      context.report(WgslProblem.NOT_IN_FUNCTION.at(syntax.keyword().span()));
    }
    this.kind = global && written == Kind.LET ? Kind.CONST : written;
  }

  static Item.Global global(Context context, Statement.Variable syntax) {
    Stmt.Declare checked = new Variables(context, syntax, true).check();
    context.recorder.declare(
        checked.variable(), syntax.name().span(), syntax.span(), syntax.type() != null);
    return new Item.Global(checked.variable(), checked.initializer());
  }

  static Stmt.Declare local(Context context, Statement.Variable syntax) {
    Stmt.Declare checked = new Variables(context, syntax, false).check();
    context.recorder.declareLocal(
        checked.variable(), syntax.name().span(), syntax.span(), syntax.type() != null);
    return checked;
  }

  private Stmt.Declare check() {
    Type declared = syntax.type() == null ? null : context.types.resolve(syntax.type());
    Expr initializer = initializer(declared);
    Type type =
        declared != null ? declared : initializer != null ? initializer.type() : Special.ERROR;
    if (initializer == null && (kind == Kind.CONST || kind == Kind.LET)) {
      context.report(
          WgslProblem.NEEDS_INITIALIZER.at(
              syntax.name().span(), kind.name().toLowerCase(Locale.ROOT)));
    } else if (initializer == null && declared == null) {
      context.report(WgslProblem.NEEDS_TYPE.at(syntax.name().span(), syntax.name().text()));
    }
    context.types.takes(
        new Expression.Identifier(syntax.keyword().span(), syntax.keyword(), syntax.template()),
        0,
        kind == Kind.VAR ? 2 : 0);
    Value value = kind == Kind.CONST && initializer != null ? initializer.value() : null;
    Type checked =
        switch (kind) {
          case VAR -> reference(type);
          case CONST ->
              value != null && Placement.constructible(context, type, typeSpan(), "A `const`")
                  ? type
                  : Special.ERROR;
          case OVERRIDE -> overridable(type);
          case LET, PARAMETER ->
              Placement.passable(context, type, typeSpan(), "A `let`") ? type : Special.ERROR;
        };
    int ordinal = global ? Symbol.Variable.GLOBAL : context.recorder.nextLocal();
    Decorations decorations =
        global ? Bindings.read(context, syntax, kind, checked) : Decorations.NONE;
    var variable =
        new Symbol.Variable(syntax.name().text(), kind, checked, value, ordinal, decorations);
    return new Stmt.Declare(syntax.span(), variable, initializer);
  }

  private @Nullable Expr initializer(@Nullable Type declared) {
    if (syntax.initializer() == null) {
      return null;
    }
    Expr value = context.expressions.value(syntax.initializer());
    Expr.Phase latest =
        kind == Kind.CONST
            ? Expr.Phase.CONSTANT
            : global ? Expr.Phase.OVERRIDE : Expr.Phase.RUNTIME;
    if (value.phase().compareTo(latest) > 0 && !value.type().isError()) {
      Finding finding = Expressions.tooLate(value, latest, subject());
      return context.fail(
          global ? finding : finding.changeTo(syntax.keyword().span(), "let"),
          value.span(),
          List.of(value));
    }
    if (declared != null) {
      return context.conversions.require(value, declared, this::subject);
    }
    return kind == Kind.CONST ? value : context.conversions.concrete(value);
  }

  private String subject() {
    return "The value of `" + syntax.name().text() + "`";
  }

  private Span typeSpan() {
    return syntax.type() == null ? syntax.name().span() : syntax.type().span();
  }

  private Type overridable(Type type) {
    if (type instanceof Scalar || type.isError()) {
      return type;
    }
    context.report(
        WgslProblem.UNUSABLE_TYPE.at(typeSpan(), "An `override`", type, "it must be a scalar"));
    return Special.ERROR;
  }

  private Type reference(Type store) {
    AddressSpace space = space(store);
    Access access = space == null ? null : context.types.access(space, syntax.template(), 1);
    if (space == null || access == null || store.isError()) {
      return Special.ERROR;
    }
    if (syntax.initializer() != null
        && space != AddressSpace.FUNCTION
        && space != AddressSpace.PRIVATE) {
      context.report(WgslProblem.INITIALIZER_NOT_ALLOWED.at(syntax.initializer().span(), space));
    }
    if (space != AddressSpace.HANDLE
        && !Placement.check(context, store, space, access, typeSpan())) {
      return Special.ERROR;
    }
    if (space != AddressSpace.STORAGE && Traits.of(store).has(Traits.Holds.RUNTIME_SIZED)) {
      context.report(
          WgslProblem.WRONG_ADDRESS_SPACE.at(
              typeSpan(), store, space, "only `storage` can be sized at run time"));
    } else if (space == AddressSpace.UNIFORM) {
      UniformLayout.check(context, store, typeSpan());
    }
    return new Type.Reference(space, store, access);
  }

  private @Nullable AddressSpace space(Type store) {
    if (syntax.template().isEmpty()) {
      if (global && !Placement.isHandle(store) && !store.isError()) {
        Span keyword = syntax.keyword().span();
        String likely =
            syntax.attributes().isEmpty()
                ? "var<private>"
                : Traits.of(store).constructible() ? "var<uniform>" : "var<storage, read_write>";
        context.report(WgslProblem.NEEDS_ADDRESS_SPACE.at(keyword).changeTo(keyword, likely));
        return null;
      }
      return global ? AddressSpace.HANDLE : AddressSpace.FUNCTION;
    }
    Expression written = syntax.template().getFirst();
    AddressSpace space = context.types.addressSpace(written);
    if (space != null && global == (space == AddressSpace.FUNCTION)) {
      String subject = global ? "A variable outside functions" : "A variable in a function";
      context.report(WgslProblem.INVALID_ADDRESS_SPACE.at(written.span(), subject, space));
      return null;
    }
    return space;
  }
}
