package dev.shaderlens.emulator.library;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.resource.Comparison;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.spirv.Dim;
import dev.shaderlens.type.Scalar;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One lookup in a texture through a sampler. */
public final class Sampling {
  private final Builder builder;
  private final Texture texture;
  private final Sampler sampler;
  private final Scalars given;
  private final Scalars coordinates;
  private final Value slice;
  private final @Nullable CubeFace face;
  private final Scalars offset;
  private final @Nullable Value reference;

  /**
   * Prepares a lookup.
   *
   * @param given the coordinates or direction, then the layer if there are layers
   * @param offset in texels
   * @param reference the depth to compare with, if this is a comparison
   */
  public Sampling(
      Texture texture, Sampler sampler, Scalars given, Scalars offset, @Nullable Value reference) {
    this.builder = given.first().builder();
    this.texture = texture;
    this.sampler = sampler;
    this.offset = offset;
    this.reference = reference;
    boolean cube = texture.type().dim() == Dim.CUBE;
    this.given = given.slice(0, cube ? 3 : texture.axes());
    this.face = cube ? CubeFace.facing(given) : null;
    this.coordinates =
        face != null
            ? face.coordinates(given)
            : texture.type().dim() == Dim.RECT
                ? this.given.zip(baseSize(), Value::over)
                : this.given;
    Value zero = builder.integer(0);
    Value layer =
        texture.type().arrayed()
            ? given
                .get(this.given.size())
                .apply(Primitive.ROUND)
                .toSigned()
                .clampSigned(zero, texture.layers().add(-1))
            : zero;
    this.slice = layer.multiply(cube ? CubeFace.COUNT : 1);
  }

  /** The level of detail that the differences between neighbouring pixels call for. */
  public Value implicitLevel() {
    return level(
        given.map(each -> Quads.coarse(each, Quads.ACROSS)),
        given.map(each -> Quads.coarse(each, Quads.DOWN)));
  }

  public Value level(Scalars across, Scalars down) {
    return squaredTexels(across).max(squaredTexels(down)).apply(Primitive.LOG2).times(0.5);
  }

  /** The level of detail, within the levels that exist. */
  public Value clamp(Value level) {
    return level.max(builder.number(0)).min(texture.levelCount().add(-1).toFloat());
  }

  /** Four channels, or the one result of a comparison. */
  public Scalars sample(Value level) {
    Scalars filtered = acrossLevels(level, isLinear(level));
    return reference != null
        ? filtered
        : texture.texels().complete(texture.texels().scale(filtered));
  }

  /** One channel, or the comparison, of each of the four texels that a filter would mix. */
  public Scalars gather(int channel) {
    Value level = builder.integer(0);
    Taps across = taps(level, 0, 0.5);
    Taps down = taps(level, 1, 0.5);
    List<Scalars> corners =
        List.of(
            Scalars.of(across.low(), down.high()),
            Scalars.of(across.high(), down.high()),
            Scalars.of(across.high(), down.low()),
            Scalars.of(across.low(), down.low()));
    return Scalars.generate(
        corners.size(),
        i -> {
          Scalars texel = read(level, corners.get(i), texture.load(index(level, corners.get(i))));
          return reference != null
              ? texel.first()
              : texture.texels().complete(texture.texels().scale(texel)).get(channel);
        });
  }

  private Value isLinear(Value level) {
    Value floats = builder.truth(texture.texels().format().shaderType() == Scalar.F32);
    return floats.both(
        builder
            .number(0)
            .below(level)
            .select(
                builder.truth(sampler.minify() == Sampler.Filter.LINEAR),
                builder.truth(sampler.magnify() == Sampler.Filter.LINEAR)));
  }

  private Scalars acrossLevels(Value level, Value linear) {
    if (!texture.hasMipmaps() || level.isConstant(0)) {
      return withinLevel(builder.integer(0), linear);
    }
    Value clamped = clamp(level);
    if (sampler.mipmap() == Sampler.Filter.NEAREST
        || texture.texels().format().shaderType() != Scalar.F32) {
      return withinLevel(Floats.ceil(clamped.plus(-0.5)).toSigned(), linear);
    }
    Value finer = clamped.toSigned();
    Value weight = clamped.minus(finer.toFloat());
    Value between = builder.number(0).below(weight);
    Scalars fine = withinLevel(finer, linear);
    return builder
        .guard(between, () -> mix(fine, withinLevel(finer.add(1), linear), weight))
        .where(between, fine);
  }

  private Scalars withinLevel(Value level, Value linear) {
    List<Taps> taps =
        IntStream.range(0, texture.axes())
            .mapToObj(axis -> taps(level, axis, linear.isFalse() ? 0 : 0.5))
            .toList();
    int count = linear.isFalse() ? 1 : 1 << taps.size();
    // Each bit of a corner's number picks the low tap of an axis. Addresses, loads and arithmetic
    // come one kind after another, so that the arithmetic can be fused.
    List<Scalars> corners =
        IntStream.range(0, count)
            .mapToObj(corner ->
                Scalars.generate(
                    taps.size(),
                    axis ->
                        (corner >> axis & 1) == 0 ? taps.get(axis).high() : taps.get(axis).low()))
            .toList();
    List<Value> indices = corners.stream().map(corner -> index(level, corner)).toList();
    List<Scalars> words = indices.stream().map(texture::load).toList();
    IntFunction<Scalars> texel = corner -> read(level, corners.get(corner), words.get(corner));
    return count == 1 ? texel.apply(0) : filter(taps, linear, 0, texel);
  }

  private static Scalars filter(
      List<Taps> taps, Value linear, int corner, IntFunction<Scalars> texel) {
    if (taps.isEmpty()) {
      return texel.apply(corner);
    }
    List<Taps> rest = taps.subList(0, taps.size() - 1);
    Value weight = taps.getLast().weight();
    return mix(
        filter(rest, linear, corner | 1 << rest.size(), texel),
        filter(rest, linear, corner, texel),
        linear.select(weight, Floats.indicator(weight.below(0.5).not())));
  }

  private Taps taps(Value level, int axis, double bias) {
    Sampler.Address mode = face != null ? Sampler.Address.CLAMP_TO_BORDER : sampler.address(axis);
    return Taps.of(
        mode, coordinates.get(axis), texture.extent(level, axis), offset.get(axis), bias);
  }

  private Value index(Value level, Scalars tap) {
    Value zero = builder.integer(0);
    if (face == null) {
      return texture.index(level, Scalars.of(zero, zero, slice).replacing(0, tap), zero);
    }
    // A tap beyond the edge of a face lies on the next face.
    Value size = texture.extent(level, 0);
    Scalars direction =
        face.direction(tap.map(each -> each.toFloat().plus(0.5).over(size.toFloat())));
    CubeFace reached = CubeFace.facing(direction);
    Scalars position =
        reached
            .coordinates(direction)
            .map(each -> each.times(size.toFloat()).toSigned().clampSigned(zero, size.add(-1)));
    return texture.index(level, position.followedBy(Scalars.of(slice.add(reached.number()))), zero);
  }

  /** The unscaled channels of a tap, or the result of comparing its depth. */
  private Scalars read(Value level, Scalars tap, Scalars words) {
    Scalars channels = texture.texels().decodeUnscaled(words);
    for (int axis = 0; axis < tap.size(); axis++) {
      if (face == null && sampler.address(axis) == Sampler.Address.CLAMP_TO_BORDER) {
        channels =
            channels.where(
                tap.get(axis).lessUnsigned(texture.extent(level, axis)),
                Scalars.of(builder.integer(0)));
      }
    }
    if (reference == null) {
      return channels;
    }
    Value depth = texture.texels().scale(channels).first();
    Comparison test = sampler.comparison();
    return Scalars.of(
        Floats.indicator(
            reference
                .below(depth)
                .both(builder.truth(test.passesLess()))
                .either(reference.sameAs(depth).both(builder.truth(test.passesEqual())))
                .either(depth.below(reference).both(builder.truth(test.passesGreater())))));
  }

  private Value squaredTexels(Scalars change) {
    Scalars texels =
        (face == null ? change : face.gradient(given, change)).zip(baseSize(), Value::times);
    return texture.type().dim() == Dim.RECT ? change.dot(change) : texels.dot(texels);
  }

  private Scalars baseSize() {
    return Scalars.generate(
        texture.axes(), axis -> texture.extent(builder.integer(0), axis).toFloat());
  }

  private static Scalars mix(Scalars from, Scalars to, Value weight) {
    return from.zip(to, (a, b) -> Floats.mix(a, b, weight));
  }
}
