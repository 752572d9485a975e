package dev.shaderlens.sksl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Declarator;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks a function's signature against the rules and the earlier declarations, and then its body.
 */
final class Functions {
  private final Context context;
  private final TopLevel.Function syntax;
  private final Token name;
  private Symbol.@Nullable Function prototype;

  Functions(Context context, TopLevel.Function syntax) {
    this.context = context;
    this.syntax = syntax;
    this.name = syntax.name();
  }

  List<Item> check() {
    Type result = result();
    List<Symbol.Variable> parameters = syntax.parameters().stream().map(this::parameter).toList();
    Stage stage = name.is("main") ? context.settings.kind().stage() : null;
    Symbol.Function symbol =
        new Symbol.Function(name.text(), parameters, result, Io.NONE, stage, false);
    boolean sound =
        !result.isError() && parameters.stream().noneMatch(each -> each.type().isError());
    ProgramKind kind = context.settings.kind();
    if (stage != null && sound && !MainFunction.fits(kind, symbol)) {
      context.report(
          SkslProblem.MAIN_SIGNATURE,
          head(),
          "a " + MainFunction.owner(kind),
          MainFunction.signature(kind));
    }
    if (!name.is("") && context.checkName(name)) {
      declare(symbol, sound);
    }
    context.recorder.declare(symbol, name.span(), syntax.span(), true);
    Statement.Block written = syntax.body();
    return written == null ? List.of() : List.of(define(symbol, written));
  }

  private Item define(Symbol.Function symbol, Statement.Block written) {
    List<Symbol.Variable> parameters = symbol.parameters();
    context.recorder.enter(syntax.span().end());
    for (int i = 0; i < parameters.size(); i++) {
      Declarator declarator = syntax.parameters().get(i).declarators().getFirst();
      context.recorder.declareLocal(
          parameters.get(i), declarator.name().span(), declarator.span(), true);
    }
    Stmt.Block body = Jumps.check(context, symbol, new Statements(context).body(written));
    context.recorder.leave();
    new BodyRules(context, symbol, syntax)
        .check(body, !context.parsed.isDamaged() && !Facts.isBroken(body));
    if (prototype != null) {
      checkParameterNames(prototype, parameters, body);
    }
    for (Definition unused : context.recorder.unusedLocals()) {
      if (!parameters.contains(unused.symbol())) {
        context.report(CommonProblem.UNUSED, unused.name(), unused.symbol().name());
      }
    }
    return new Item.Function(symbol, body, List.of(), null);
  }

  /** Skia gives a body the parameter names of its prototype, whatever the definition calls them. */
  private void checkParameterNames(
      Symbol.Function earlier, List<Symbol.Variable> parameters, Stmt body) {
    List<String> names = earlier.parameters().stream().map(Symbol::name).toList();
    Set<Symbol.Variable> used = new HashSet<>();
    body.forEachExpression(expression -> used.add(Facts.root(expression)));
    for (int i = 0; i < parameters.size(); i++) {
      String own = parameters.get(i).name();
      if (!own.equals(names.get(i)) && used.contains(parameters.get(i))) {
        Finding finding =
            SkslProblem.PROTOTYPE_NAME
                .at(syntax.parameters().get(i).span(), own)
                .note(Place.Anchor.nameOf(name.text()), "The prototype is here.");
        boolean meansAnother = names.contains(own) || context.global(own) != null;
        context.report(meansAnother ? finding.withSeverity(Severity.WARNING) : finding);
      }
    }
  }

  private Span head() {
    Span last = syntax.parameters().isEmpty() ? name.span() : syntax.parameters().getLast().span();
    return syntax.result().span().to(last);
  }

  private Type result() {
    TypeSyntax written = syntax.result();
    Type type = context.types.resolve(written);
    new Qualifiers(context, written.modifiers())
        .allowOnly("a function", Special.VOID, List.of("inline", "noinline"), List.of());
    if (type instanceof Type.Array || SkslTypes.isOpaque(type)) {
      context.report(
          SkslProblem.TYPE_NOT_ALLOWED,
          written.span(),
          "A function's result",
          SkslTypes.spell(type));
      return Special.ERROR;
    }
    if (Types.holds(type, Traits.Holds.ARRAY)) {
      context.needVersion300(
          written.span(), "Returning a struct with an array", "Or use an `out` parameter.");
    }
    return type;
  }

  private Symbol.Variable parameter(Statement.Variables written) {
    Declarator declarator = written.declarators().getFirst();
    Modifiers modifiers = written.type().modifiers();
    Type type =
        context.types.arrayOf(context.types.resolve(written.type()), declarator.dimensions());
    boolean opaque = SkslTypes.isOpaque(type) && !(type instanceof Type.Array);
    new Qualifiers(context, modifiers)
        .allowOnly(
            "this parameter",
            type,
            opaque ? List.of("const", "in") : List.of("const", "in", "out"),
            List.of());
    context.checkName(declarator.name());
    if (type instanceof Type.ChildEffect || type == Special.VOID) {
      Finding finding =
          SkslProblem.TYPE_NOT_ALLOWED.at(written.span(), "A parameter", SkslTypes.spell(type));
      context.report(
          type == Special.VOID
              ? finding
              : finding.hint("Use the `uniform` itself inside the function."));
      type = Special.ERROR;
    }
    Access access = modifiers.has("const") ? Access.READ : Access.READ_WRITE;
    return new Symbol.Variable(
        declarator.name().text(),
        Symbol.Variable.Kind.PARAMETER,
        type.isError() ? type : new Type.Reference(AddressSpace.FUNCTION, type, access),
        null,
        context.recorder.nextLocal(),
        new Decorations(null, null, Io.NONE, Qualifiers.normalized(modifiers, true)));
  }

  private void declare(Symbol.Function symbol, boolean sound) {
    Global.Signature signature = Global.Signature.of(symbol);
    if (sound
        && context.intrinsics().hasFunction(name.text())
        && context.intrinsics().function(name.text(), List.of(), signature.parameters(), true)
            instanceof Resolved builtin
        && builtin.parameters().equals(signature.parameters())) {
      context.report(
          SkslProblem.BUILTIN_NAME
              .at(name.span(), name.text(), "function with these parameters")
              .hint("Give yours another name."));
      return;
    }
    Global existing = context.global(name.text());
    if (existing != null && !(existing instanceof Global.Functions)) {
      context.reportRedeclared(name);
      return;
    }
    List<Global.Overload> overloads =
        new ArrayList<>(
            existing instanceof Global.Functions functions ? functions.overloads() : List.of());
    Global.Overload own =
        new Global.Overload(
            symbol,
            Qualifiers.normalized(syntax.result().modifiers(), false),
            syntax.body() != null);
    int same =
        overloads.stream()
            .map(each -> Global.Signature.of(each.symbol()).withoutFormats())
            .toList()
            .indexOf(signature.withoutFormats());
    if (same < 0 && name.is("main") && existing != null) {
      context.reportRedeclared(name);
    } else if (same < 0) {
      overloads.add(own);
    } else if (sound) {
      Global.Overload earlier = overloads.get(same);
      checkAgreement(earlier, own);
      if (!earlier.defined()) {
        prototype = earlier.symbol();
        overloads.set(same, own);
      }
    }
    context.export(name.text(), new Global.Functions(List.copyOf(overloads)));
  }

  private void checkAgreement(Global.Overload earlier, Global.Overload own) {
    Function<Global.Overload, List<Set<String>>> parameterQualifiers =
        overload ->
            overload.symbol().parameters().stream()
                .map(each -> each.decorations().qualifiers())
                .toList();
    if (!earlier.symbol().result().equals(own.symbol().result())
        && !earlier.symbol().result().isError()) {
      context.report(SkslProblem.SIGNATURE_CONFLICT, head(), name.text(), "its result");
    } else if (!earlier.qualifiers().equals(own.qualifiers())
        || !parameterQualifiers.apply(earlier).equals(parameterQualifiers.apply(own))) {
      context.report(SkslProblem.SIGNATURE_CONFLICT, head(), name.text(), "its qualifiers");
    } else if (earlier.defined() && own.defined()) {
      context.reportRedeclared(name);
    }
  }
}
