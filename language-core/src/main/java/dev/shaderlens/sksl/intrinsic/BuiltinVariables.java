package dev.shaderlens.sksl.intrinsic;

import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The {@code sk_} variables of GPU programs. Their {@link Io} uses WGSL's names for built-in
 * values.
 */
public final class BuiltinVariables {
  private static final Type FLOAT4 = new Type.Vector(Scalar.F32, 4);
  private static final Type HALF4 = new Type.Vector(Scalar.HALF, 4);
  private static final Type UINT3 = new Type.Vector(Scalar.U32, 3);

  public static final Symbol.Variable FRAG_COORD = input("sk_FragCoord", FLOAT4, "position");
  public static final Symbol.Variable FRAG_COLOR =
      variable("sk_FragColor", AddressSpace.OUTPUT, HALF4, Io.ofLocation(0));
  public static final Symbol.Variable LAST_FRAG_COLOR =
      variable("sk_LastFragColor", AddressSpace.INPUT, HALF4, Io.NONE);
  public static final Symbol.Variable POSITION = output("sk_Position", FLOAT4, "position");

  /** The structure that compute programs fill to launch others. */
  public static final StructType DISPATCH_ARGUMENTS =
      new StructType.Builder("IndirectDispatchArgs")
          .add("x", Scalar.I32)
          .add("y", Scalar.I32)
          .add("z", Scalar.I32)
          .build();

  /** The flags of {@code sk_Caps}, as a GPU without driver bugs has them. */
  public static final Map<String, Boolean> CAPABILITIES =
      Map.of(
          "floatIs32Bits", true,
          "integerSupport", true,
          "builtinDeterminantSupport", true,
          "mustDoOpBetweenFloorAndAbs", false,
          "mustGuardDivisionEvenAfterExplicitZeroCheck", false,
          "atan2ImplementedAsAtanYOverX", false,
          "rewriteMatrixVectorMultiply", false,
          "PerlinNoiseRoundingFix", false);

  private BuiltinVariables() {}

  public static List<Symbol.Variable> of(ProgramKind kind) {
    return switch (kind) {
      case SHADER, COLOR_FILTER, BLENDER -> List.of();
      case FRAGMENT ->
          List.of(
              FRAG_COORD,
              FRAG_COLOR,
              LAST_FRAG_COLOR,
              variable(
                  "sk_SecondaryFragColor",
                  AddressSpace.OUTPUT,
                  HALF4,
                  new Io(0, 1, null, null, null, null, false)),
              input("sk_Clockwise", Scalar.BOOL, "front_facing"),
              input("sk_SampleMaskIn", Scalar.U32, "sample_mask"),
              output("sk_SampleMask", Scalar.U32, "sample_mask"));
      case VERTEX ->
          List.of(
              POSITION,
              output("sk_PointSize", Scalar.F32, "point_size"),
              input("sk_VertexID", Scalar.I32, "vertex_index"),
              input("sk_InstanceID", Scalar.I32, "instance_index"));
      case COMPUTE ->
          List.of(
              input("sk_NumWorkgroups", UINT3, "num_workgroups"),
              input("sk_WorkgroupID", UINT3, "workgroup_id"),
              input("sk_LocalInvocationID", UINT3, "local_invocation_id"),
              input("sk_GlobalInvocationID", UINT3, "global_invocation_id"),
              input("sk_LocalInvocationIndex", Scalar.U32, "local_invocation_index"));
    };
  }

  private static Symbol.Variable input(String name, Type type, String builtin) {
    return variable(name, AddressSpace.INPUT, type, Io.ofBuiltin(builtin));
  }

  private static Symbol.Variable output(String name, Type type, String builtin) {
    return variable(name, AddressSpace.OUTPUT, type, Io.ofBuiltin(builtin));
  }

  private static Symbol.Variable variable(String name, AddressSpace space, Type type, Io io) {
    Decorations decorations =
        new Decorations(null, null, io, Set.of(space == AddressSpace.INPUT ? "in" : "out"));
    Type reference = new Type.Reference(space, type, space.defaultAccess());
    return new Symbol.Variable(
        name, Symbol.Variable.Kind.VAR, reference, null, Symbol.Variable.GLOBAL, decorations);
  }
}
