package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.semantic.Uniformity.Demand;
import dev.shaderlens.wgsl.semantic.Uniformity.Input;
import dev.shaderlens.wgsl.semantic.Uniformity.Scope;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What calls demand, and how their results vary ("Uniformity Rules for Function Calls"). */
final class UniformCalls {
  private static final Pattern SAME_IN_SUBGROUP =
      Pattern.compile(
          "subgroup(Add|All|And|Any|Ballot|Broadcast|BroadcastFirst|Max|Min|Mul|Or|Xor)");
  private static final Pattern UNIFORM_DISTANCE = Pattern.compile("subgroupShuffle(Up|Down|Xor)");

  final List<Uniformity.Requirement> requirements = new ArrayList<>();

  private final Context context;
  private final Roots roots;
  private final UniformValues values;

  UniformCalls(Context context, Roots roots, UniformValues values) {
    this.context = context;
    this.roots = roots;
    this.values = values;
  }

  Node function(Node control, Expr call, Symbol.Function function) {
    Uniformity.Summary summary = context.export(function).uniformity();
    Function<Input, Node> supplied = arguments(control, call.operands());
    for (Map.Entry<Input, List<Demand>> entry : summary.demands().entrySet()) {
      for (Demand demand : entry.getValue()) {
        requirements.add(
            new Uniformity.Requirement(supplied.apply(entry.getKey()), demand, call.span()));
      }
    }
    for (Map.Entry<Integer, Uniformity.Dependence> pointee : summary.pointees().entrySet()) {
      Roots.Root root = roots.of(call.operand(pointee.getKey()));
      if (root != null && root.variable().isLocal()) {
        Symbol.Variable variable = root.variable();
        Supplier<String> why =
            () -> "`" + function.name() + "` may make `" + variable.name() + "` vary.";
        Node written = output(call, pointee.getValue(), supplied, why).dependOn(control);
        values.memory.set(
            variable, written.dependOn(root.whole() ? null : values.memory.get(variable)));
      }
    }
    Supplier<String> why = () -> "The result of `" + function.name() + "` may vary.";
    return output(call, summary.result(), supplied, why).dependOn(control);
  }

  /** Evaluates a call's arguments, and gives this function's node for each input of the callee. */
  private Function<Input, Node> arguments(Node control, List<Expr> arguments) {
    Node[] places = new Node[arguments.size()];
    Node[] held = new Node[arguments.size()];
    for (int i = 0; i < places.length; i++) {
      Expr argument = arguments.get(i);
      places[i] = values.value(control, argument);
      held[i] =
          argument.type() instanceof Type.Pointer
              ? values.pointee(places[i], argument, roots.of(argument))
              : places[i];
    }
    return input ->
        switch (input.kind()) {
          case CONTROL -> control;
          case VALUE -> places[input.parameter()];
          case CONTENTS -> held[input.parameter()];
        };
  }

  private Node output(
      Expr call,
      Uniformity.Dependence dependence,
      Function<Input, Node> supplied,
      Supplier<String> why) {
    Node node = values.varying(call.span(), dependence.varies(), why);
    dependence.inputs().forEach(input -> node.dependOn(supplied.apply(input)));
    return node;
  }

  Node intrinsic(Node control, Expr call, Overload overload) {
    String name = overload.name();
    boolean subgroup = overload.has("subgroup");
    boolean derivative = overload.has("derivative");
    boolean loadsUniformly = name.equals("workgroupUniformLoad");
    String rule = subgroup ? "subgroup_uniformity" : derivative ? "derivative_uniformity" : null;
    if (rule != null || loadsUniformly || overload.has("barrier")) {
      demand(control, call.span(), name, false, rule);
    }
    Node all = control;
    for (int i = 0; i < call.operands().size(); i++) {
      Node argument = values.value(control, call.operand(i));
      if (loadsUniformly || (subgroup && i == 1 && UNIFORM_DISTANCE.matcher(name).matches())) {
        demand(argument, call.operand(i).span(), name, true, rule);
      } else {
        all = UniformityGraph.join(all, argument);
      }
    }
    boolean racy =
        name.startsWith("atomic")
            || (name.equals("textureLoad")
                && call.operand(0).type() instanceof TextureType texture
                && texture.access().canWrite());
    if (rule == null && !racy) {
      return all;
    }
    Set<Scope> scopes =
        subgroup && SAME_IN_SUBGROUP.matcher(name).matches()
            ? Set.of(Scope.GROUP)
            : UniformValues.EVERYWHERE;
    return values
        .varying(
            call.span(), scopes, () -> "The result of `" + name + "` differs between invocations.")
        .dependOn(all);
  }

  private void demand(
      Node node, Span span, String builtin, boolean ofArgument, @Nullable String rule) {
    // No filter applies to barriers, but wgpu does not check them.
    Severity unfiltered = context.forWgpu() ? null : Severity.ERROR;
    Severity severity = rule == null ? unfiltered : context.filters.severity(rule, span);
    if (severity != null) {
      String mark = "#" + requirements.size();
      context.recorder.mark(mark, span);
      Scope scope = "subgroup_uniformity".equals(rule) ? Scope.SUBGROUP : Scope.GROUP;
      Demand demand =
          new Demand(
              new Place.Anchor(context.name, mark), builtin, ofArgument, scope, severity, rule);
      requirements.add(new Uniformity.Requirement(node, demand, null));
    }
  }
}
