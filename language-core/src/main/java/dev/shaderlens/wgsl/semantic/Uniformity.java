package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the operations which invocations do together are reached by all of them
 * ("Uniformity"). {@link UniformFlow} builds a function's graph; this class reads it.
 */
final class Uniformity {
  /** Among whom something has to be uniform. */
  enum Scope {
    /** A workgroup, or a draw. */
    GROUP,
    SUBGROUP
  }

  /**
   * What a function's caller decides: the control at the call, an argument, or what one points at.
   */
  record Input(Kind kind, int parameter) {
    static final Input CONTROL = new Input(Kind.CONTROL, 0);

    enum Kind {
      CONTROL,
      VALUE,
      CONTENTS
    }
  }

  /** A call of a built-in that needs uniform control flow, or a uniform argument. */
  record Demand(
      Place.Anchor place,
      String builtin,
      boolean ofArgument,
      Scope scope,
      Severity severity,
      @Nullable String rule) {
    /** Callers hear of one demand of each sort, which keeps summaries small. */
    boolean isLike(Demand other) {
      return scope == other.scope && severity == other.severity;
    }
  }

  /** What an output depends on, and the scopes in which it varies whatever the inputs are. */
  record Dependence(Set<Input> inputs, Set<Scope> varies) {
    private static Dependence empty() {
      return new Dependence(new LinkedHashSet<>(), EnumSet.noneOf(Scope.class));
    }
  }

  /** What callers need to know: the specification's tags. */
  record Summary(
      Map<Input, List<Demand>> demands, Dependence result, Map<Integer, Dependence> pointees) {
    static final Summary NONE = new Summary(Map.of(), new Dependence(Set.of(), Set.of()), Map.of());
  }

  /** A demand on a node of this function; {@code call} is where it comes from a callee. */
  record Requirement(Node node, Demand demand, @Nullable Span call) {}

  private final UniformityGraph graph = new UniformityGraph();
  private final Context context;
  private final UniformValues values;

  private Uniformity(Context context, UniformValues values) {
    this.context = context;
    this.values = values;
  }

  static Summary analyze(Context context, Roots roots, Symbol.Function function, Stmt.Block body) {
    UniformValues values = new UniformValues(context, roots, function);
    new UniformFlow(values).function(body);
    return new Uniformity(context, values).summarize();
  }

  private Summary summarize() {
    Dependence result = Dependence.empty();
    Map<Integer, Dependence> pointees = new HashMap<>();
    Map<Node, Dependence> outputs = new HashMap<>();
    outputs.put(values.result, result);
    values.memory.pointees.forEach((position, node) -> {
      Dependence pointee = Dependence.empty();
      pointees.put(position, pointee);
      outputs.put(node, pointee);
    });
    Map<Input, List<Demand>> demands = followInputs(outputs, followVariation(outputs));
    return new Summary(demands, result, pointees);
  }

  /** Reports the requirements that fail whoever calls, and gives the others. */
  private List<Requirement> followVariation(Map<Node, Dependence> outputs) {
    List<Requirement> open = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      graph.spreadFrom(values.variation(scope));
      reachedOf(outputs).forEach(output -> output.varies.add(scope));
      for (Requirement requirement : values.calls.requirements) {
        if (requirement.demand.scope == scope && graph.reached(requirement.node)) {
          report(requirement);
        } else if (requirement.demand.scope == scope) {
          open.add(requirement);
        }
      }
    }
    return open;
  }

  /** Hands the open requirements on to callers, as demands on the inputs that reach them. */
  private Map<Input, List<Demand>> followInputs(
      Map<Node, Dependence> outputs, List<Requirement> open) {
    Map<Input, List<Demand>> demands = new LinkedHashMap<>();
    values.inputs.forEach((input, node) -> {
      graph.spreadFrom(node);
      reachedOf(outputs).forEach(output -> output.inputs.add(input));
      for (Requirement requirement : open) {
        if (graph.reached(requirement.node)) {
          List<Demand> known = demands.computeIfAbsent(input, _ -> new ArrayList<>());
          if (known.stream().noneMatch(requirement.demand::isLike)) {
            known.add(requirement.demand);
          }
        }
      }
    });
    return demands;
  }

  private List<Dependence> reachedOf(Map<Node, Dependence> outputs) {
    List<Dependence> reached = new ArrayList<>(outputs.size());
    outputs.forEach((node, dependence) -> {
      if (graph.reached(node)) {
        reached.add(dependence);
      }
    });
    return reached;
  }

  private void report(Requirement requirement) {
    if (context.parsed.isDamaged()) {
      return;
    }
    Demand demand = requirement.demand;
    String among =
        demand.scope == Scope.SUBGROUP
            ? "of a subgroup"
            : demand.rule == null ? "of a workgroup" : "of a draw";
    WgslProblem problem =
        demand.ofArgument ? WgslProblem.NON_UNIFORM_ARGUMENT : WgslProblem.NON_UNIFORM_CALL;
    Finding finding =
        graph.explain(
            problem.at(demand.place, demand.builtin, among).withSeverity(demand.severity),
            requirement.node);
    if (requirement.call != null) {
      finding = finding.note(requirement.call, "This call leads to `" + demand.builtin + "`.");
    }
    if (demand.builtin.startsWith("textureSample")) {
      finding =
          finding.hint(
              "Sample before the branch, or choose the level yourself with `textureSampleLevel`.");
    }
    if (demand.rule != null && !context.directives().filters().containsKey(demand.rule)) {
      String directive = "diagnostic(off, " + demand.rule + ");";
      finding =
          finding.fix(
              "Accept the risk with `" + directive + "`", Place.FILE_START, directive + "\n");
    }
    context.report(finding);
  }
}
