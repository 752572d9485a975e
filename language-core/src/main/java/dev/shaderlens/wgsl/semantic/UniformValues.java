package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.semantic.Uniformity.Demand;
import dev.shaderlens.wgsl.semantic.Uniformity.Input;
import dev.shaderlens.wgsl.semantic.Uniformity.Scope;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives each expression its node in the graph ("Uniformity Rules for Expressions", "…for Function
 * Calls").
 */
final class UniformValues {
  private static final Set<Scope> EVERYWHERE = Set.of(Scope.values());
  private static final Set<String> SAME_IN_WORKGROUP =
      Set.of("workgroup_id", "num_workgroups", "num_subgroups", "subgroup_size");
  private static final Pattern SAME_IN_SUBGROUP =
      Pattern.compile(
          "subgroup(Add|All|And|Any|Ballot|Broadcast|BroadcastFirst|Max|Min|Mul|Or|Xor)");
  private static final Pattern UNIFORM_DISTANCE = Pattern.compile("subgroupShuffle(Up|Down|Xor)");

  final Node start = new Node();
  final Node result = new Node();
  final Map<Input, Node> inputs = new LinkedHashMap<>();
  final Map<Integer, Node> pointees = new HashMap<>();
  final List<Uniformity.Requirement> requirements = new ArrayList<>();

  private final Context context;
  private final Roots roots;
  private final Node groupVariation = new Node();
  private final Node subgroupVariation = new Node();

  /** By ordinal: the value of each {@code let} and parameter, and the slot of each variable. */
  private final @Nullable Node[] fixed;

  private final int[] slots;

  /**
   * By slot: what each variable holds, and what each pointer parameter points at, at this point.
   */
  private Node[] contents = new Node[0];

  UniformValues(Context context, Roots roots, Symbol.Function function) {
    this.context = context;
    this.roots = roots;
    this.fixed = new Node[context.recorder.localCount()];
    this.slots = new int[fixed.length];
    inputs.put(Input.CONTROL, start);
    for (Symbol.Variable parameter : function.parameters()) {
      int position = parameter.local();
      fixed[position] =
          function.stage() == null
              ? input(Input.Kind.VALUE, position)
              : stageInput(parameter, function.stage());
      if (parameter.type() instanceof Type.Pointer) {
        addSlot(parameter, input(Input.Kind.CONTENTS, position));
        pointees.put(position, new Node());
      }
    }
  }

  Node variation(Scope scope) {
    return scope == Scope.GROUP ? groupVariation : subgroupVariation;
  }

  private Node input(Input.Kind kind, int position) {
    Node node = new Node();
    inputs.put(new Input(kind, position), node);
    return node;
  }

  private Node stageInput(Symbol.Variable parameter, Stage stage) {
    List<Io> all =
        parameter.type() instanceof StructType struct
            ? struct.members().stream().map(StructType.Member::io).toList()
            : List.of(parameter.decorations().io());
    Set<Scope> scopes = EnumSet.noneOf(Scope.class);
    for (Io io : all) {
      String builtin = stage == Stage.COMPUTE ? Objects.requireNonNullElse(io.builtin(), "") : "";
      if (!SAME_IN_WORKGROUP.contains(builtin) && !io.equals(IoAttributes.FAULTY)) {
        scopes.addAll(builtin.equals("subgroup_id") ? Set.of(Scope.GROUP) : EVERYWHERE);
      }
    }
    Span span = context.recorder.definitionOf(parameter).map(Definition::name).orElse(Span.at(0));
    return varying(
        span, scopes, () -> "The input `" + parameter.name() + "` differs between invocations.");
  }

  private Node varying(Span span, Set<Scope> scopes, Supplier<String> why) {
    Node node = new Node(span, why);
    scopes.forEach(scope -> node.dependOn(variation(scope)));
    return node;
  }

  private void addSlot(Symbol.Variable variable, Node first) {
    slots[variable.local()] = contents.length;
    contents = Arrays.copyOf(contents, contents.length + 1);
    contents[contents.length - 1] = first;
  }

  Node[] snapshot() {
    return contents.clone();
  }

  /** Goes back to a snapshot. Variables declared since then keep their slots. */
  void restore(Node[] snapshot) {
    System.arraycopy(snapshot, 0, contents, 0, snapshot.length);
  }

  /** Goes on from a point that all these snapshots lead to. */
  void merge(List<Node[]> snapshots) {
    for (int slot = 0; slot < contents.length; slot++) {
      Node merged = null;
      for (Node[] snapshot : snapshots) {
        if (slot < snapshot.length) {
          merged = merged == null ? snapshot[slot] : UniformityGraph.join(merged, snapshot[slot]);
        }
      }
      contents[slot] = merged == null ? contents[slot] : merged;
    }
  }

  /** Gives each variable a node that later turns of a loop can feed. */
  Node[] enterLoop() {
    Arrays.setAll(contents, slot -> new Node().dependOn(contents[slot]));
    return snapshot();
  }

  void repeatLoop(Node[] entries) {
    for (int slot = 0; slot < entries.length; slot++) {
      entries[slot].dependOn(contents[slot]);
    }
  }

  void leaveFunction() {
    pointees.forEach((position, node) -> node.dependOn(contents[slots[position]]));
  }

  void declare(Node control, Stmt.Declare declare) {
    Symbol.Variable variable = declare.variable();
    Node value = declare.initializer() == null ? control : value(control, declare.initializer());
    Node named = flowsInto(variable, declare.span()).dependOn(value);
    if (variable.type() instanceof Type.Reference) {
      addSlot(variable, named);
    } else {
      fixed[variable.local()] = named;
    }
  }

  private static Node flowsInto(Symbol.Variable variable, Span span) {
    return new Node(span, () -> "That makes `" + variable.name() + "` vary.");
  }

  /** The control that depends on a condition. */
  Node decision(Node control, Expr condition) {
    return new Node(condition.span(), () -> "So invocations may go different ways here.")
        .dependOn(value(control, condition));
  }

  /** The node of a value or, for a pointer or reference, of the place that it names. */
  Node value(Node control, Expr expression) {
    return switch (expression.op()) {
      case Op.Name(Symbol.Variable variable) -> {
        Node held = variable.isLocal() ? fixed[variable.local()] : null;
        yield held == null ? control : UniformityGraph.join(control, held);
      }
      case Op.Plain plain when plain == Op.Plain.LOAD -> load(control, expression.operand(0));
      case Op.Plain plain when plain == Op.Plain.INDEX ->
          UniformityGraph.join(
              value(control, expression.operand(1)), value(control, expression.operand(0)));
      case Op.Binary(Operator operator) when operator.shortCircuits() -> {
        Node decided = decision(control, expression.operand(0));
        Node[] skipped = snapshot();
        Node right = value(decided, expression.operand(1));
        merge(List.of(skipped, contents));
        yield right;
      }
      case Op.Assign(Operator operator) -> assign(control, expression, operator != null);
      case Op.Step _ -> assign(control, expression, true);
      case Op.Call(Symbol.Function function) -> call(control, expression, function);
      case Op.Intrinsic(Resolved resolved) -> intrinsic(control, expression, resolved.overload());
      default -> {
        Node all = control;
        for (int i = 0; i < expression.operands().size(); i++) {
          Node operand = value(control, expression.operand(i));
          all = i == 0 ? operand : UniformityGraph.join(all, operand);
        }
        yield all;
      }
    };
  }

  private Node load(Node control, Expr reference) {
    Node place = value(control, reference);
    Type.View memory = (Type.View) reference.type();
    Roots.Root root = roots.of(reference);
    if (root != null
        && root.variable().isLocal()
        && memory.space() != AddressSpace.FUNCTION
        && memory.access().canWrite()) {
      return shared(reference.span(), root.variable());
    }
    return pointee(place, reference, root);
  }

  /** What the memory at a place holds. */
  private Node pointee(Node place, Expr view, Roots.@Nullable Root root) {
    if (root == null) {
      return place;
    }
    if (root.variable().isLocal()) {
      return UniformityGraph.join(place, contents[slots[root.variable().local()]]);
    }
    return ((Type.View) view.type()).access().canWrite()
        ? shared(view.span(), root.variable())
        : place;
  }

  private Node shared(Span span, Symbol.Variable variable) {
    return varying(
        span,
        EVERYWHERE,
        () -> "`" + variable.name() + "` is writable, so invocations may read different values.");
  }

  private Node assign(Node control, Expr assignment, boolean readsFirst) {
    Expr target = assignment.operand(0);
    Node place = value(control, target);
    Roots.Root root = roots.of(target);
    Node old =
        root != null && root.variable().isLocal() && (readsFirst || !root.whole())
            ? contents[slots[root.variable().local()]]
            : null;
    Node value = assignment.operands().size() > 1 ? value(control, assignment.operand(1)) : control;
    if (root != null && root.variable().isLocal()) {
      contents[slots[root.variable().local()]] =
          flowsInto(root.variable(), assignment.span())
              .dependOn(value)
              .dependOn(place)
              .dependOn(old);
    }
    return control;
  }

  private Node call(Node control, Expr call, Symbol.Function function) {
    Uniformity.Summary summary = context.export(function).uniformity();
    List<Expr> arguments = call.operands();
    Node[] places = new Node[arguments.size()];
    Node[] held = new Node[arguments.size()];
    for (int i = 0; i < places.length; i++) {
      Expr argument = arguments.get(i);
      places[i] = value(control, argument);
      held[i] =
          argument.type() instanceof Type.Pointer
              ? pointee(places[i], argument, roots.of(argument))
              : places[i];
    }
    Function<Input, Node> supplied =
        input ->
            switch (input.kind()) {
              case CONTROL -> control;
              case VALUE -> places[input.parameter()];
              case CONTENTS -> held[input.parameter()];
            };
    summary
        .demands()
        .forEach(
            (input, demands) ->
                demands.forEach(
                    d ->
                        requirements.add(
                            new Uniformity.Requirement(supplied.apply(input), d, call.span()))));
    summary
        .pointees()
        .forEach(
            (position, dependence) -> {
              Roots.Root root = roots.of(arguments.get(position));
              if (root != null && root.variable().isLocal()) {
                int slot = slots[root.variable().local()];
                Node written =
                    output(
                        call,
                        dependence,
                        supplied,
                        () ->
                            "`"
                                + function.name()
                                + "` may make `"
                                + root.variable().name()
                                + "` vary.");
                contents[slot] =
                    written.dependOn(control).dependOn(root.whole() ? null : contents[slot]);
              }
            });
    return output(
            call,
            summary.result(),
            supplied,
            () -> "The result of `" + function.name() + "` may vary.")
        .dependOn(control);
  }

  private Node output(
      Expr call,
      Uniformity.Dependence dependence,
      Function<Input, Node> supplied,
      Supplier<String> why) {
    Node node = varying(call.span(), dependence.varies(), why);
    dependence.inputs().forEach(input -> node.dependOn(supplied.apply(input)));
    return node;
  }

  private Node intrinsic(Node control, Expr call, Overload overload) {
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
      Node argument = value(control, call.operand(i));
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
        subgroup && SAME_IN_SUBGROUP.matcher(name).matches() ? Set.of(Scope.GROUP) : EVERYWHERE;
    return varying(
            call.span(), scopes, () -> "The result of `" + name + "` differs between invocations.")
        .dependOn(all);
  }

  private void demand(
      Node node, Span span, String builtin, boolean ofArgument, @Nullable String rule) {
    Severity severity = rule == null ? Severity.ERROR : context.filters.severity(rule, span);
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
