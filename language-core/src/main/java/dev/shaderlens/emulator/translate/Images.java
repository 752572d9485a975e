package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Sampling;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Texture;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.spirv.ImageOperand;
import dev.shaderlens.spirv.Op;
import java.util.EnumMap;
import java.util.Map;

/** The image instructions. Each takes the image first, and most take coordinates next. */
final class Images {
  private final Invocation invocation;
  private final Builder builder;
  private final Expression it;
  private final Scalars zero;

  /** Where each optional operand is. */
  private final Map<ImageOperand, Integer> options = new EnumMap<>(ImageOperand.class);

  Images(Invocation invocation, Expression it) {
    this.invocation = invocation;
    this.builder = invocation.builder();
    this.it = it;
    this.zero = Scalars.of(builder.integer(0));
    int mask = compares() || it.op() == Op.IMAGE_GATHER || it.op() == Op.IMAGE_WRITE ? 3 : 2;
    int next = mask + 1;
    for (ImageOperand option : ImageOperand.values()) {
      if (next < it.count() && (it.literal(mask) & option.code()) != 0) {
        options.put(option, next);
        next += option == ImageOperand.GRAD ? 2 : 1;
      }
    }
  }

  void write() {
    texture().write(it.scalars(1), it.scalars(2), invocation.writing());
  }

  Address texelAddress() {
    return texture(((Storage.Binding) it.pointer(0).storage()).slot(), it.pointer(0).type())
        .address(it.scalars(1));
  }

  Scalars evaluate() {
    Scalars result =
        switch (it.op()) {
          case IMAGE_QUERY_SIZE -> texture().size(zero.first());
          case IMAGE_QUERY_SIZE_LOD -> texture().size(it.scalar(1));
          case IMAGE_QUERY_LEVELS -> Scalars.of(texture().levelCount());
          case IMAGE_QUERY_SAMPLES -> Scalars.of(builder.integer(texture().samples()));
          case IMAGE_QUERY_LOD -> {
            Sampling sampling = sampling(zero);
            yield Scalars.of(sampling.clamp(sampling.implicitLevel()), sampling.implicitLevel());
          }
          case IMAGE_FETCH, IMAGE_READ -> fetch();
          case IMAGE_GATHER, IMAGE_DREF_GATHER ->
              gather(compares() ? 0 : it.scalar(2).constant().orElse(0));
          default -> sample(sampling(offset()));
        };
    return result.slice(0, it.type().scalars());
  }

  private Scalars fetch() {
    Scalars offset = offset();
    Scalars coordinates =
        Scalars.generate(
            it.scalars(1).size(),
            i -> it.scalars(1).get(i).add(i < offset.size() ? offset.get(i) : zero.first()));
    return texture()
        .fetch(coordinates, option(ImageOperand.LOD).first(), option(ImageOperand.SAMPLE).first());
  }

  private Scalars gather(int channel) {
    return options.containsKey(ImageOperand.CONST_OFFSETS)
        ? Scalars.generate(
            4,
            i ->
                sampling(option(ImageOperand.CONST_OFFSETS).slice(2 * i, 2)).gather(channel).get(3))
        : sampling(offset()).gather(channel);
  }

  private Scalars sample(Sampling sampling) {
    Integer gradients = options.get(ImageOperand.GRAD);
    Value level =
        gradients != null
            ? sampling.level(it.scalars(gradients), it.scalars(gradients + 1))
            : options.containsKey(ImageOperand.LOD)
                ? option(ImageOperand.LOD).first()
                : sampling.implicitLevel().plus(option(ImageOperand.BIAS).first());
    return sampling.sample(
        options.containsKey(ImageOperand.MIN_LOD)
            ? level.max(option(ImageOperand.MIN_LOD).first())
            : level);
  }

  private Sampling sampling(Scalars offset) {
    Texture texture = texture();
    Value scale =
        it.op().name().contains("PROJ")
            ? it.scalars(1).get(texture.axes()).reciprocal()
            : builder.number(1);
    Sampler sampler = invocation.bindings().sampler(it.handle(0).sampler());
    // The zero stands in for the layer that a query of the level of detail leaves out.
    return new Sampling(
        texture,
        sampler,
        it.scalars(1).times(scale).followedBy(zero),
        offset,
        compares() ? it.scalar(2).times(scale) : null);
  }

  private boolean compares() {
    return it.op().name().contains("DREF");
  }

  private Scalars offset() {
    return option(
        options.containsKey(ImageOperand.OFFSET) ? ImageOperand.OFFSET : ImageOperand.CONST_OFFSET);
  }

  private Scalars option(ImageOperand option) {
    Integer index = options.get(option);
    return index == null ? zero : it.scalars(index);
  }

  private Texture texture() {
    return texture(it.handle(0).image(), it.handle(0).type());
  }

  private Texture texture(Bindings.Slot slot, SpirvType type) {
    return new Texture(builder, slot, invocation.bindings().image(slot), (SpirvType.Texture) type);
  }
}
