package dev.shaderlens.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.resource.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What the recorded dispatches do not cover, from source to values, against Dawn on llvmpipe. */
class DawnComparisonTest {
  private static final String SCREEN =
      "@vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return"
          + " vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0.5, 1); }\n";
  private static final Map<String, String> LINEAR =
      Map.of("magFilter", "linear", "minFilter", "linear", "mipmapFilter", "linear");
  private static final Map<String, String> NEAREST = Map.of();
  private static final Map<String, String> COMPARING =
      Map.of("magFilter", "linear", "minFilter", "linear", "compare", "less");
  private static final double EXACT = 1e-4;

  /** Drivers filter with about eight bits, and estimate the level of detail. */
  private static final double FILTERED = 0.03;

  @TestFactory
  Stream<DynamicTest> theEmulatorAgreesWithDawn() {
    List<Trial> trials =
        Stream.of(stages(), fragments(), textures(), subgroups()).flatMap(List::stream).toList();
    List<List<Buffer>> expected = Trial.onDawn(trials);
    return IntStream.range(0, trials.size())
        .mapToObj(i ->
            DynamicTest.dynamicTest(
                trials.get(i).name(), () -> compare(trials.get(i), expected.get(i))));
  }

  private static List<Trial> stages() {
    String mesh =
        """
        struct V { @builtin(position) p: vec4f, @location(0) smoothly: vec2f, @location(1) @interpolate(linear) straight: vec2f,
                   @location(2) @interpolate(flat) first: u32 }
        @vertex fn vs(@builtin(vertex_index) i: u32) -> V {
          let p = array(vec4f(-0.83, -0.71, 0.2, 1), vec4f(2.61, -1.9, 2.7, 3), vec4f(0.13, 1.77, 0.9, 2),
                        vec4f(-0.91, 0.63, 0.9, 1), vec4f(0.87, 0.79, 0.1, 1), vec4f(0.11, -0.93, 0.4, 1),
                        vec4f(-1.7, 0.21, -0.6, 0.5), vec4f(-0.35, -0.6, 0.1, 1), vec4f(0.6, 0.2, 2.4, 1.5))[i];
          let corner = vec2f(vec2((i %% 3) & 1, i %% 3 / 2));
          // llvmpipe only approximates linear interpolation across a clipped triangle.
          return V(p, corner, corner * f32(i < 6), i + 1);
        }
        struct O { @location(0) a: vec4f, @location(1) b: vec4f %s }
        @fragment fn main(v: V, @builtin(front_facing) front: bool) -> O {
          return O(vec4f(v.smoothly, v.straight), vec4f(v.p.zw, f32(v.first), f32(front)) %s);
        }
        """;
    return List.of(
        new Trial(
            "clipping, interpolation, depth and two targets",
            mesh.formatted("", ""),
            9,
            2,
            null,
            null,
            0.005),
        new Trial(
            "frag_depth",
            mesh.formatted(", @builtin(frag_depth) depth: f32", ", 1 - v.p.z"),
            9,
            2,
            null,
            null,
            0.005));
  }

  private static List<Trial> fragments() {
    return List.of(
        fragment(
            "fine derivatives",
            "let f = uv.x * uv.x * uv.y * 32; return vec4f(dpdxFine(f), dpdyFine(f), fwidthFine(f),"
                + " 1);"),
        fragment(
            "other derivatives",
            "let f = uv * mat2x2f(3, 5, -7, 2); return vec4f(dpdx(f.x), dpdyCoarse(f.y),"
                + " fwidth(f));"),
        fragment(
            "helpers after discard",
            "if u32(p.x + 2 * p.y) % 3 == 0 { discard; } return vec4f(dpdxFine(uv * uv) * 32,"
                + " dpdyFine(uv * uv) * 32);"),
        fragment(
            "discard in a loop in a function",
            "var sum = 0.0; for (var i = 0.0; i < p.x; i += 1) { sum += keep(i + p.y); } return"
                + " vec4f(sum);"),
        fragment(
            "quad operations",
            "return vec4f(quadSwapX(p.x), quadSwapY(p.y), quadSwapDiagonal(p.x * p.y),"
                + " quadBroadcast(p.x - p.y, 2));"),
        fragment(
            "infinity",
            "let big = 1 / floor(uv.x * 2); return vec4f(big, -big, 1 / big, min(big, 3));"),
        fragment(
            "not a number",
            "let n = sqrt(uv.x - 0.5); return vec4f(n, f32(n < 2), f32(n >= 0), n * 2);"));
  }

  private static List<Trial> textures() {
    String flat = "uv * 1.5 - 0.26";
    String direction =
        "vec3f(sin(uv.x * 6.3) * sin(uv.y * 3.1), cos(uv.y * 3.1), cos(uv.x * 6.3) * sin(uv.y *"
            + " 3.1))";
    Map<String, String> wrapping =
        Map.of(
            "magFilter",
            "linear",
            "minFilter",
            "linear",
            "addressModeU",
            "repeat",
            "addressModeV",
            "mirror-repeat",
            "addressModeW",
            "repeat");
    return List.of(
        texture("1d", wrapping, "textureSample(t, s, uv.x * 3 - 1)"),
        texture("1d", null, "textureLoad(t, i32(p.x) / 2, 0) + f32(textureDimensions(t))"),
        texture("2d", LINEAR, "textureSample(t, s, uv * 5.5 - 2)"),
        texture("2d", NEAREST, "textureSample(t, s, uv * 7.9 - 3.01)"),
        texture("2d", LINEAR, "textureSampleBias(t, s, uv * 2, 1.5, vec2(1, -2))"),
        texture(
            "2d", LINEAR, "textureSampleLevel(t, s, " + flat + ", floor(uv.y * 4) * 1.2 - 0.3)"),
        texture("2d", LINEAR, "textureSampleGrad(t, s, uv, vec2f(0.19, 0), vec2f(0, 0.1))"),
        texture("2d", wrapping, "textureSampleLevel(t, s, uv * 3.1 - 1, 0, vec2(-8, 7))"),
        texture("2d", wrapping, "textureSampleBaseClampToEdge(t, s, " + flat + ")"),
        texture("2d", wrapping, "textureGather(2, t, s, " + flat + ", vec2(1, 0))"),
        texture(
            "2d",
            null,
            "textureLoad(t, vec2i(p.xy) / 8, 2) + vec4f(vec4(textureDimensions(t, 1),"
                + " textureNumLevels(t), 0))"),
        texture("2d-array", LINEAR, "textureSample(t, s, uv * 3, i32(p.x) / 6 - 1)"),
        texture(
            "2d-array",
            NEAREST,
            "textureGather(0, t, s, " + flat + ", 2u) + f32(textureNumLayers(t))"),
        texture("2d-array", null, "textureLoad(t, vec2u(p.xy) / 4, u32(p.x) % 3, 1)"),
        texture("3d", wrapping, "textureSampleLevel(t, s, vec3f(" + flat + ", uv.x + uv.y), 1)"),
        texture("3d", LINEAR, "textureSample(t, s, vec3f(uv * 3, 0.4))"),
        texture(
            "3d",
            null,
            "textureLoad(t, vec3u(p.xyx) / 8, 1) + vec4f(vec4(textureDimensions(t, 2), 0))"),
        texture("cube", LINEAR, "textureSampleLevel(t, s, " + direction + ", 0)"),
        texture("cube", LINEAR, "textureSampleLevel(t, s, " + direction + ", 1.5)"),
        texture("cube", LINEAR, "textureSampleBias(t, s, vec3f(uv - 0.5, 0.7), 2.5)"),
        texture("cube", NEAREST, "textureGather(1, t, s, " + direction + ")"),
        texture(
            "cube-array",
            LINEAR,
            "textureSampleLevel(t, s, "
                + direction
                + ", u32(p.x) % 2, 1) + f32(textureNumLayers(t))"),
        depth(
            "2d",
            NEAREST,
            "vec4f(textureSample(t, s, "
                + flat
                + "), textureSampleLevel(t, s, uv, 1), textureLoad(t, vec2i(p.xy) / 2, 0), 1)"),
        depth("2d", NEAREST, "textureGather(t, s, " + flat + ")"),
        depth(
            "2d",
            COMPARING,
            "vec4f(textureSampleCompare(t, s, uv, 0.45), textureSampleCompareLevel(t, s, uv, uv.x,"
                + " vec2(1, 1)), 0, 1)"),
        depth("2d-array", COMPARING, "textureGatherCompare(t, s, " + flat + ", 1, uv.y)"),
        depth("cube", COMPARING, "vec4f(textureSampleCompareLevel(t, s, " + direction + ", 0.55))"),
        depth(
            "cube-array",
            COMPARING,
            "vec4f(textureSampleCompareLevel(t, s, " + direction + ", 1, 0.4))"));
  }

  private static List<Trial> subgroups() {
    return List.of(
        dispatch(
            "subgroupAdd(x), subgroupExclusiveAdd(x), subgroupInclusiveMul(x), subgroupMax(-x)"),
        dispatch(
            "vec4(subgroupAnd(i | 4), subgroupOr(i), subgroupXor(i * i), subgroupBallot(i % 3 =="
                + " 0).x)"),
        dispatch(
            "subgroupShuffle(x, 3 - i), subgroupShuffleXor(x, 1), subgroupBroadcast(x, 2),"
                + " subgroupBroadcastFirst(x)"),
        dispatch(
            "select(0, subgroupShuffleUp(x, 1), i > 0), select(0, subgroupShuffleDown(x, 2), i <"
                + " 2), subgroupMin(x), subgroupMul(x)"),
        dispatch(
            "vec4(subgroupElect(), subgroupAll(i < 3), subgroupAny(i == 2), subgroupAll(i < 9))"),
        dispatch("divergent(i)"));
  }

  private static Trial fragment(String name, String body) {
    String keep = "fn keep(x: f32) -> f32 { if x > 40 { discard; } return x; }";
    return new Trial(
        name, "enable subgroups;" + fragmentShader(keep, body), 3, 1, null, null, EXACT);
  }

  private static Trial texture(String dimension, Map<String, String> sampler, String value) {
    return sampling(
        "texture_" + dimension.replace('-', '_') + "<f32>",
        Trial.Texture.of(dimension, false, dimension.equals("1d") ? 1 : 4),
        sampler,
        value);
  }

  private static Trial depth(String dimension, Map<String, String> sampler, String value) {
    return sampling(
        "texture_depth_" + dimension.replace('-', '_'),
        Trial.Texture.of(dimension, true, 2),
        sampler,
        value);
  }

  private static Trial sampling(
      String type, Trial.Texture texture, Map<String, String> sampler, String value) {
    String declarations =
        "@group(0) @binding(0) var t: %s; @group(0) @binding(1) var s: %s;"
            .formatted(type, COMPARING.equals(sampler) ? "sampler_comparison" : "sampler");
    return new Trial(
        type + ": " + value,
        fragmentShader(declarations, "return " + value + ";"),
        3,
        1,
        texture,
        sampler,
        FILTERED);
  }

  private static String fragmentShader(String declarations, String body) {
    return SCREEN
        + declarations
        + "@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f { let uv = p.xy /"
        + " 32; "
        + body
        + " }";
  }

  /** Four invocations are one subgroup on every device. */
  private static Trial dispatch(String components) {
    String source =
        """
        enable subgroups;
        diagnostic(off, subgroup_uniformity);
        @group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
        fn divergent(i: u32) -> vec4u {
          if i == 0 { return vec4(9); }
          return vec4(subgroupAdd(i), subgroupBallot(true).x, subgroupBroadcastFirst(i), u32(subgroupElect()));
        }
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { let x = f32(i) + 1.5; out[i] = vec4f(%s); }
        """
            .formatted(components);
    return new Trial(components, source, 0, 1, null, null, EXACT);
  }

  /** A pixel in a hundred may differ, because it lies on an edge of a triangle or texel. */
  private static void compare(Trial trial, List<Buffer> expected) {
    List<Buffer> actual = trial.onEmulator();
    for (int target = 0; target < trial.targets(); target++) {
      Buffer want = expected.get(target);
      Buffer got = actual.get(target);
      assertTrue(Arrays.stream(want.words()).anyMatch(word -> word != 0), "Dawn drew nothing");
      List<String> wrong =
          IntStream.range(0, want.words().length)
              .filter(i ->
                  Float.compare(want.floatAt(i), got.floatAt(i)) != 0
                      && !(Math.abs(want.floatAt(i) - got.floatAt(i)) <= trial.tolerance()))
              .mapToObj(i ->
                  "(%d, %d).%d is %s, not %s"
                      .formatted(
                          i / 4 % Trial.SIDE,
                          i / 4 / Trial.SIDE,
                          i % 4,
                          got.floatAt(i),
                          want.floatAt(i)))
              .toList();
      int allowed = trial.vertices() == 0 ? 0 : want.words().length / 100;
      assertTrue(
          wrong.size() <= allowed,
          () -> wrong.size() + " values differ: " + wrong.stream().limit(6).toList());
    }
  }
}
