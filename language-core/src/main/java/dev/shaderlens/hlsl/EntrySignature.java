package dev.shaderlens.hlsl;

import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The inputs and outputs of an entry point, as structures with semantics. A stage variable is used
 * in its structure where that is possible, and otherwise copied to or from a static variable.
 */
final class EntrySignature {
  private static final int CLIP_GROUP = 4;

  private final IrModule.Entry entry;
  private final Declarations declarations;
  private final Globals globals;
  private final Span place;
  private final List<String> prologue = new ArrayList<>();
  private final List<String> epilogue = new ArrayList<>();
  private final String heading;

  EntrySignature(IrModule.Entry entry, Declarations declarations, Globals globals) {
    this.entry = entry;
    this.declarations = declarations;
    this.globals = globals;
    this.place = entry.procedure().place().orElse(Span.at(0));
    String name = declarations.names.of(entry.procedure(), entry.name());
    String input = declarations.names.of("input", "input");
    String output = declarations.names.of("output", "output");
    String parameter = structure(AddressSpace.INPUT, name + "_in", input);
    String result = structure(AddressSpace.OUTPUT, name + "_out", output);
    if (!result.isEmpty()) {
      prologue.add(result + " " + output + " = (" + result + ")0;");
      epilogue.add("return " + output + ";");
    }
    String threads =
        entry.workgroupSize().stream().map(String::valueOf).collect(Collectors.joining(", "));
    this.heading =
        (entry.subgroupSize() == null ? "" : "[WaveSize(" + entry.subgroupSize() + ")]\n")
            + (threads.isEmpty() ? "" : "[numthreads(" + threads + ")]\n")
            + "%s %s(%s)"
                .formatted(
                    result.isEmpty() ? "void" : result,
                    name,
                    parameter.isEmpty() ? "" : parameter + " " + input);
  }

  String heading() {
    return heading;
  }

  List<String> prologue() {
    return prologue;
  }

  List<String> epilogue() {
    return epilogue;
  }

  /**
   * Declares the structure for one direction and gives its name, or nothing if it would be empty.
   */
  private String structure(AddressSpace space, String wish, String instance) {
    Names scope = new Names(declarations.names);
    List<String> members = new ArrayList<>();
    // Direct3D matches the stages' members in order, so that of both must be the same.
    entry.variables(space).stream()
        .sorted(
            Comparator.comparing((Variable each) ->
                    Objects.requireNonNullElse(each.io().location(), Integer.MAX_VALUE))
                .thenComparing(each -> !"position".equals(each.io().builtin())))
        .forEach(variable -> connect(variable, instance, scope, members));
    if (members.isEmpty()) {
      return "";
    }
    String name = declarations.names.fresh(wish);
    declarations.add(Declarations.struct(name, members));
    return name;
  }

  private void connect(Variable variable, String instance, Names scope, List<String> members) {
    String builtin = Objects.requireNonNullElse(variable.io().builtin(), "");
    switch (builtin) {
      case "subgroup_size" -> globals.alias(variable, "WaveGetLaneCount()");
      case "subgroup_invocation_id" -> globals.alias(variable, "WaveGetLaneIndex()");
      case "num_workgroups" -> globals.alias(variable, globals.workgroupCount());
      case "clip_distances" -> clipDistances(variable, instance, scope, members);
      default -> {
        String name = scope.fresh(variable.name());
        Type type =
            !builtin.isEmpty() && variable.type() == Scalar.I32 ? Scalar.U32 : variable.type();
        members.add(
            modifiers(variable)
                + declarations.declare(type, name)
                + " : "
                + semantic(variable, builtin));
        reach(variable, instance + "." + name, type);
      }
    }
  }

  private void reach(Variable variable, String member, Type declared) {
    boolean input = variable.space() == AddressSpace.INPUT;
    if (input && "position".equals(variable.io().builtin())) {
      prologue.add(member + ".w = 1.0f / " + member + ".w;");
    }
    if (declared.equals(variable.type())
        && entry.procedure().callees().stream()
            .noneMatch(callee -> callee.globals().contains(variable))) {
      globals.alias(variable, member);
      return;
    }
    globals.declare(variable);
    if (input) {
      prologue.add(globals.name(variable) + " = " + member + ";");
    } else {
      epilogue.add(member + " = " + globals.name(variable) + ";");
    }
  }

  /** HLSL takes clip distances as vectors of up to four. */
  private void clipDistances(
      Variable variable, String instance, Names scope, List<String> members) {
    globals.declare(variable);
    int count = variable.type().partCount();
    for (int first = 0; first < count; first += CLIP_GROUP) {
      int end = Math.min(first + CLIP_GROUP, count);
      String name = scope.fresh(variable.name());
      String type = declarations.type(Type.Vector.orScalar(Scalar.F32, end - first));
      members.add(type + " " + name + " : SV_ClipDistance" + first / CLIP_GROUP);
      epilogue.add(
          IntStream.range(first, end)
              .mapToObj(i -> globals.name(variable) + "[" + i + "]")
              .collect(Collectors.joining(", ", instance + "." + name + " = " + type + "(", ");")));
    }
  }

  private String modifiers(Variable variable) {
    Io io = variable.io();
    if (io.location() == null || !variable.isVarying(entry.stage())) {
      return io.invariant() ? "precise " : "";
    }
    if (variable.isFlat()) {
      return "nointerpolation ";
    }
    boolean placed = "centroid".equals(io.sampling()) || "sample".equals(io.sampling());
    return ("linear".equals(io.interpolation()) ? "noperspective " : "")
        + (placed ? io.sampling() + " " : "");
  }

  private String semantic(Variable variable, String builtin) {
    Io io = variable.io();
    int location = Objects.requireNonNullElse(io.location(), 0);
    return switch (builtin) {
      case "" ->
          entry.stage() == Stage.FRAGMENT && variable.space() == AddressSpace.OUTPUT
              ? "SV_Target" + (location + Objects.requireNonNullElse(io.blendSource(), 0))
              : "TEXCOORD" + location;
      case "position" -> "SV_Position";
      case "point_size" -> "PSIZE";
      case "vertex_index" -> "SV_VertexID";
      case "instance_index" -> "SV_InstanceID";
      case "front_facing" -> "SV_IsFrontFace";
      case "primitive_index" -> "SV_PrimitiveID";
      case "sample_index" -> "SV_SampleIndex";
      case "sample_mask" -> "SV_Coverage";
      case "frag_depth" ->
          io.depthMode() == null
              ? "SV_Depth"
              : io.depthMode().equals("less") ? "SV_DepthLessEqual" : "SV_DepthGreaterEqual";
      case "local_invocation_id" -> "SV_GroupThreadID";
      case "local_invocation_index" -> "SV_GroupIndex";
      case "global_invocation_id" -> "SV_DispatchThreadID";
      case "workgroup_id" -> "SV_GroupID";
      default ->
          throw CompileProblem.NOT_IN_TARGET.raise(
              place, "HLSL", "the built-in value `" + builtin + "`");
    };
  }
}
