package dev.shaderlens.spirv;

import java.util.Optional;

/** The inputs and outputs that a pipeline itself provides or reads. */
public enum BuiltIn implements Code {
  POSITION(0),
  POINT_SIZE(1),
  CLIP_DISTANCE(3),
  /** Never written, but glslang declares it in every vertex shader. */
  CULL_DISTANCE(4),

  PRIMITIVE_ID(7),
  FRAG_COORD(15),

  FRONT_FACING(17),
  SAMPLE_ID(18),
  SAMPLE_POSITION(19),
  SAMPLE_MASK(20),
  FRAG_DEPTH(22),
  HELPER_INVOCATION(23),
  NUM_WORKGROUPS(24),
  WORKGROUP_SIZE(25),
  WORKGROUP_ID(26),
  LOCAL_INVOCATION_ID(27),
  GLOBAL_INVOCATION_ID(28),
  LOCAL_INVOCATION_INDEX(29),
  SUBGROUP_SIZE(36),
  NUM_SUBGROUPS(38),
  SUBGROUP_ID(40),
  SUBGROUP_LOCAL_INVOCATION_ID(41),
  VERTEX_INDEX(42),
  INSTANCE_INDEX(43);

  private final int code;

  BuiltIn(int code) {
    this.code = code;
  }

  public static Optional<BuiltIn> of(int code) {
    return Code.find(values(), code);
  }

  @Override
  public int code() {
    return code;
  }
}
