package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;

/** The structures of wgpu's ray queries. */
public final class RayStructs {
  private static final Type POINT = new Type.Vector(Scalar.F32, 3);
  private static final Type TRANSFORM = new Type.Matrix(Scalar.F32, 4, 3);

  public static final StructType DESCRIPTION =
      new StructType.Builder("RayDesc")
          .add("flags", Scalar.U32)
          .add("cull_mask", Scalar.U32)
          .add("tmin", Scalar.F32)
          .add("tmax", Scalar.F32)
          .add("origin", POINT)
          .add("dir", POINT)
          .build();

  public static final StructType INTERSECTION =
      new StructType.Builder("RayIntersection")
          .add("kind", Scalar.U32)
          .add("t", Scalar.F32)
          .add("instance_custom_data", Scalar.U32)
          .add("instance_index", Scalar.U32)
          .add("sbt_record_offset", Scalar.U32)
          .add("geometry_index", Scalar.U32)
          .add("primitive_index", Scalar.U32)
          .add("barycentrics", new Type.Vector(Scalar.F32, 2))
          .add("front_face", Scalar.BOOL)
          .add("object_to_world", TRANSFORM)
          .add("world_to_object", TRANSFORM)
          .build();

  private RayStructs() {}
}
