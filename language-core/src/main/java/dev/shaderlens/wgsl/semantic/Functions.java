package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.WgslConversions;
import dev.shaderlens.wgsl.syntax.Attribute;
import dev.shaderlens.wgsl.syntax.TopLevel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a function's signature, then its body, then what the body does ("Functions"). */
final class Functions {
  record Result(Item.Function item, Export export) {}

  private final Context context;
  private final TopLevel.Function syntax;
  private final Attributes.Found found;
  private final @Nullable Stage stage;

  private Functions(Context context, TopLevel.Function syntax) {
    this.context = context;
    this.syntax = syntax;
    this.found =
        context.attributes.read(syntax.attributes(), Attributes.Target.FUNCTION, syntax.span());
    List<Stage> stages =
        Arrays.stream(Stage.values()).filter(s -> found.has(s.toString())).toList();
    this.stage = stages.isEmpty() ? null : stages.getFirst();
    if (stages.size() > 1) {
      context.report(
          WgslProblem.DUPLICATE_ATTRIBUTE.at(
              attribute(stages.get(1).toString()).span(), stages.get(1), stages.getFirst()));
    }
  }

  static Result check(Context context, TopLevel.Function syntax) {
    return new Functions(context, syntax).check();
  }

  private Result check() {
    Symbol.Function symbol = signature();
    List<Expr> workgroupSize = workgroupSize();
    Expr subgroupSize = subgroupSize();
    context.recorder.declare(symbol, syntax.name().span(), syntax.span(), true);
    context.recorder.enter(syntax.span().end());
    for (int i = 0; i < symbol.parameters().size(); i++) {
      TopLevel.Field field = syntax.parameters().get(i);
      context.recorder.declareLocal(
          symbol.parameters().get(i), field.name().span(), field.span(), true);
    }
    Stmt.Block body = new Statements(context, symbol.result()).body(syntax.body());
    context.recorder.leave();
    if (context.forWgpu()) {
      body = Wgpu.returningAfterDiscard(body, symbol.result());
    }
    if (symbol.result() != Special.VOID
        && Behavior.of(body).next()
        && !context.parsed.isDamaged()) {
      Span brace = new Span(body.span().end() - 1, body.span().end());
      context.report(
          WgslProblem.MISSING_RETURN.at(
              brace,
              symbol.name(),
              symbol.result().isError() ? "a value" : "`" + symbol.result() + "`"));
    }
    Unused.locals(context, symbol, body);

    Roots roots = new Roots();
    Effects effects = EffectFinder.find(context, roots, body);
    Uniformity.Summary uniformity = Uniformity.analyze(context, roots, symbol, body);
    if (stage != null && !hasDamagedHeader()) {
      EntryPoints.check(context, syntax, symbol, stage, effects);
    }
    return new Result(
        new Item.Function(symbol, body, workgroupSize, subgroupSize),
        hasDamagedHeader()
            ? Export.broken(symbol.name())
            : new Export(symbol, effects, uniformity));
  }

  private boolean hasDamagedHeader() {
    return context.parsed.damage().stream()
        .anyMatch(span -> span.start() < syntax.body().span().start());
  }

  private Symbol.Function signature() {
    context.within(
        WgslLimits.PARAMETERS,
        syntax.parameters().size(),
        syntax.name().span(),
        "The number of parameters");
    List<Symbol.Variable> parameters = syntax.parameters().stream().map(this::parameter).toList();
    Type result = Special.VOID;
    Io io = Io.NONE;
    if (syntax.result() != null) {
      result = context.types.resolve(syntax.result());
      result =
          Placement.constructible(context, result, syntax.result().span(), "A result")
              ? result
              : Special.ERROR;
      io =
          io(
              syntax.resultAttributes(),
              Attributes.Target.ENTRY_OUTPUT,
              result,
              syntax.result().span());
    } else if (found.has("must_use")) {
      context.report(
          WgslProblem.ATTRIBUTE_NEEDS.at(
              attribute("must_use").span(), "must_use", "a function that returns a value"));
    }
    return new Symbol.Function(
        syntax.name().text(), parameters, result, io, stage, found.has("must_use"));
  }

  private Symbol.Variable parameter(TopLevel.Field field) {
    Type type = context.types.resolve(field.type());
    type =
        Placement.passable(context, type, field.type().span(), "A parameter")
            ? type
            : Special.ERROR;
    Io io = io(field.attributes(), Attributes.Target.ENTRY_INPUT, type, field.type().span());
    return new Symbol.Variable(
        field.name().text(),
        Symbol.Variable.Kind.PARAMETER,
        type,
        null,
        context.recorder.nextLocal(),
        io.equals(Io.NONE) ? Decorations.NONE : new Decorations(null, null, io, Set.of()));
  }

  private Io io(List<Attribute> attributes, Attributes.Target target, Type type, Span span) {
    if (attributes.isEmpty()) {
      return Io.NONE;
    }
    if (stage == null && !found.faulty() && !hasDamagedHeader() && !context.recorder.hasErrors()) {
      // The stage is what is missing, so one error stands for all such attributes.
      context.attributes.read(attributes.subList(0, 1), Attributes.Target.PLAIN_SIGNATURE, span);
      return Io.NONE;
    }
    return IoAttributes.read(
        context, context.attributes.read(attributes, target, span), type, span);
  }

  private List<Expr> workgroupSize() {
    Attribute attribute = computeAttribute("workgroup_size");
    if (attribute == null) {
      if (stage == Stage.COMPUTE && !found.faulty()) {
        Span span = attribute("compute").span();
        context.report(
            WgslProblem.ATTRIBUTE_NEEDS
                .at(span.to(syntax.name().span()), "compute", "`@workgroup_size`")
                .fix("Add `@workgroup_size(64)`", Span.at(span.end()), " @workgroup_size(64)"));
      }
      return List.of();
    }
    String subject = "A workgroup size";
    List<Expr> sizes =
        attribute.arguments().stream()
            .map(size ->
                context.expressions.integral(
                    context.expressions.value(size, Expr.Phase.OVERRIDE, subject), subject))
            .toList();
    Type type = WgslConversions.concrete(context.conversions.common(sizes, "Workgroup sizes"));
    sizes =
        sizes.stream()
            .map(size ->
                context.recorder.keep(
                    type.isError() ? size : context.conversions.convert(size, type)))
            .toList();
    double invocations = 1;
    for (Expr size : sizes) {
      invocations *=
          Objects.requireNonNullElse(
              context.attributes.accept(attribute, size, n -> n >= 1, "at least 1"), 1L);
    }
    context.within(
        WgslLimits.INVOCATIONS,
        (long) invocations,
        attribute.span(),
        "The number of invocations in a workgroup");
    return sizes;
  }

  private @Nullable Expr subgroupSize() {
    Attribute attribute = computeAttribute("subgroup_size");
    if (attribute == null) {
      return null;
    }
    context.needsEnabled("subgroup_size_control", attribute.span(), "`@subgroup_size`");
    Expr size =
        context.expressions.integer(
            attribute.arguments().getFirst(), Expr.Phase.OVERRIDE, "A subgroup size");
    context.attributes.accept(
        attribute, size, n -> n > 0 && Long.bitCount(n) == 1, "a power of two");
    return context.recorder.keep(size);
  }

  private @Nullable Attribute computeAttribute(String name) {
    Attribute attribute = found.get(name);
    if (attribute != null
        && !found.has("compute")
        && !found.faulty()
        && !context.recorder.hasErrors()) {
      context.report(WgslProblem.ATTRIBUTE_NEEDS.at(attribute.span(), name, "`@compute`"));
    }
    return attribute;
  }

  private Attribute attribute(String name) {
    return Objects.requireNonNull(found.get(name));
  }
}
