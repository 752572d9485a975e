package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.Map;

/** Names that authors bring from GLSL and HLSL, with what WGSL calls them. */
final class Habits {
  private static final Map<String, String> RENAMED =
      Map.ofEntries(
          Map.entry("float", "f32"),
          Map.entry("int", "i32"),
          Map.entry("uint", "u32"),
          Map.entry("half", "f16"),
          Map.entry("float2", "vec2f"),
          Map.entry("float3", "vec3f"),
          Map.entry("float4", "vec4f"),
          Map.entry("ivec2", "vec2i"),
          Map.entry("ivec3", "vec3i"),
          Map.entry("ivec4", "vec4i"),
          Map.entry("uvec2", "vec2u"),
          Map.entry("uvec3", "vec3u"),
          Map.entry("uvec4", "vec4u"),
          Map.entry("mat2", "mat2x2f"),
          Map.entry("mat3", "mat3x3f"),
          Map.entry("mat4", "mat4x4f"),
          Map.entry("lerp", "mix"),
          Map.entry("frac", "fract"),
          Map.entry("rsqrt", "inverseSqrt"),
          Map.entry("dFdx", "dpdx"),
          Map.entry("dFdy", "dpdy"),
          Map.entry("ddx", "dpdx"),
          Map.entry("ddy", "dpdy"));

  private static final Map<String, String> EXPLAINED =
      Map.of(
          "mod", "Use `x % y`, or `x - y * floor(x / y)` for GLSL's result on negative numbers.",
          "texture", "Use `textureSample(texture, sampler, coords)`.",
          "gl_FragCoord",
              "Give the fragment shader a parameter `@builtin(position) position: vec4f`.",
          "inverse", "WGSL has no matrix inverse; compute it on the host.");

  private Habits() {}

  static Finding advise(Finding unknown, Name name) {
    String renamed = RENAMED.get(name.text());
    if (renamed != null) {
      return unknown.hint("WGSL calls it `" + renamed + "`.").changeTo(name.span(), renamed);
    }
    String explanation = EXPLAINED.get(name.text());
    return explanation == null ? unknown : unknown.hint(explanation);
  }
}
