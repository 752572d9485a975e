package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.semantic.Uniformity.Input;
import dev.shaderlens.wgsl.semantic.Uniformity.Scope;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each expression its node in the graph ("Uniformity Rules for Expressions"). */
final class UniformValues {
  static final Set<Scope> EVERYWHERE = Set.of(Scope.values());
  private static final Set<String> SAME_IN_WORKGROUP =
      Set.of("workgroup_id", "num_workgroups", "num_subgroups", "subgroup_size");

  final Node start = new Node();
  final Node result = new Node();
  final Map<Input, Node> inputs = new LinkedHashMap<>();
  final UniformMemory memory;
  final UniformCalls calls;

  private final Context context;
  private final Roots roots;
  private final Node groupVariation = new Node();
  private final Node subgroupVariation = new Node();

  /** By ordinal: the value of each {@code let} and parameter. */
  private final @Nullable Node[] fixed;

  UniformValues(Context context, Roots roots, Symbol.Function function) {
    this.context = context;
    this.roots = roots;
    this.fixed = new Node[context.recorder.localCount()];
    this.memory = new UniformMemory(fixed.length);
    this.calls = new UniformCalls(context, roots, this);
    inputs.put(Input.CONTROL, start);
    for (Symbol.Variable parameter : function.parameters()) {
      int position = parameter.local();
      fixed[position] =
          function.stage() == null
              ? input(Input.Kind.VALUE, position)
              : stageInput(parameter, function.stage());
      if (parameter.type() instanceof Type.Pointer) {
        memory.addPointer(parameter, input(Input.Kind.CONTENTS, position));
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

  Node varying(Span span, Set<Scope> scopes, Supplier<String> why) {
    Node node = new Node(span, why);
    scopes.forEach(scope -> node.dependOn(variation(scope)));
    return node;
  }

  void declare(Node control, Stmt.Declare declare) {
    Symbol.Variable variable = declare.variable();
    Node value = declare.initializer() == null ? control : value(control, declare.initializer());
    Node named = flowsInto(variable, declare.span()).dependOn(value);
    if (variable.type() instanceof Type.Reference) {
      memory.add(variable, named);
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
        Node[] skipped = memory.snapshot();
        Node right = value(decided, expression.operand(1));
        memory.merge(List.of(skipped, memory.snapshot()));
        yield right;
      }
      case Op.Assign(Operator operator) -> assign(control, expression, operator != null);
      case Op.Step _ -> assign(control, expression, true);
      case Op.Call(Symbol.Function function) -> calls.function(control, expression, function);
      case Op.Intrinsic(Resolved resolved) ->
          calls.intrinsic(control, expression, resolved.overload());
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
    Type.View view = (Type.View) reference.type();
    Roots.Root root = roots.of(reference);
    if (root != null
        && root.variable().isLocal()
        && view.space() != AddressSpace.FUNCTION
        && view.access().canWrite()) {
      return shared(reference.span(), root.variable());
    }
    return pointee(place, reference, root);
  }

  /** What the memory at a place holds. */
  Node pointee(Node place, Expr view, Roots.@Nullable Root root) {
    if (root == null) {
      return place;
    }
    if (root.variable().isLocal()) {
      return UniformityGraph.join(place, memory.get(root.variable()));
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
            ? memory.get(root.variable())
            : null;
    Node value = assignment.operands().size() > 1 ? value(control, assignment.operand(1)) : control;
    if (root != null && root.variable().isLocal()) {
      memory.set(
          root.variable(),
          flowsInto(root.variable(), assignment.span())
              .dependOn(value)
              .dependOn(place)
              .dependOn(old));
    }
    return control;
  }
}
