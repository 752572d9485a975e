package dev.shaderlens.wgsl.semantic;

import static dev.shaderlens.type.Stage.COMPUTE;
import static dev.shaderlens.type.Stage.FRAGMENT;
import static dev.shaderlens.type.Stage.VERTEX;

import dev.shaderlens.type.Count;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of "Built-in Inputs and Outputs".
 *
 * @param type for {@code clip_distances}, the longest that it can be
 */
record BuiltinValue(
    Type type, Set<Stage> inputOf, Set<Stage> outputOf, @Nullable String extension) {
  private static final Type VEC3U = new Type.Vector(Scalar.U32, 3);

  static BuiltinValue named(String name) {
    return switch (name) {
      case "vertex_index", "instance_index" -> input(Scalar.U32, VERTEX, null);
      case "clip_distances" ->
          new BuiltinValue(
              new Type.Array(Scalar.F32, WgslLimits.CLIP_DISTANCES),
              Set.of(),
              Set.of(VERTEX),
              name);
      case "position" ->
          new BuiltinValue(new Type.Vector(Scalar.F32, 4), Set.of(FRAGMENT), Set.of(VERTEX), null);
      case "front_facing" -> input(Scalar.BOOL, FRAGMENT, null);
      case "frag_depth" -> new BuiltinValue(Scalar.F32, Set.of(), Set.of(FRAGMENT), null);
      case "primitive_index" -> input(Scalar.U32, FRAGMENT, name);
      case "view_index" -> new BuiltinValue(Scalar.U32, Set.of(VERTEX, FRAGMENT), Set.of(), null);
      case "sample_index" -> input(Scalar.U32, FRAGMENT, null);
      case "sample_mask" -> new BuiltinValue(Scalar.U32, Set.of(FRAGMENT), Set.of(FRAGMENT), null);
      case "local_invocation_id", "global_invocation_id", "workgroup_id", "num_workgroups" ->
          input(VEC3U, COMPUTE, null);
      case "local_invocation_index", "global_invocation_index", "workgroup_index" ->
          input(Scalar.U32, COMPUTE, null);
      case "subgroup_id", "num_subgroups" -> input(Scalar.U32, COMPUTE, "subgroups");
      case "subgroup_invocation_id", "subgroup_size" ->
          new BuiltinValue(Scalar.U32, Set.of(COMPUTE, FRAGMENT), Set.of(), "subgroups");
      default -> throw new IllegalArgumentException("Not a built-in value: " + name);
    };
  }

  private static BuiltinValue input(Type type, Stage stage, @Nullable String extension) {
    return new BuiltinValue(type, Set.of(stage), Set.of(), extension);
  }

  boolean accepts(Type declared) {
    return type instanceof Type.Array longest
        ? declared instanceof Type.Array(Type element, Count.Fixed(int count))
            && element.equals(longest.element())
            && count <= longest.partCount()
        : declared.equals(type);
  }
}
