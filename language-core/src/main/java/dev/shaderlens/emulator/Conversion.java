package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Texels;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.type.TexelFormat;
import java.util.List;

/**
 * A program that turns each texel of one image into the 8-bit colour of another.
 *
 * @param first the input for the first texel of a batch
 * @param count the parameter for how many there are in all
 */
record Conversion(Executable executable, Register first, Register count) {
  static final Bindings.Slot SOURCE = new Bindings.Slot(0, 0);
  static final Bindings.Slot TARGET = new Bindings.Slot(0, 1);

  private static final Texels COLOR = new Texels(TexelFormat.RGBA8UNORM);
  private static final double BRIGHTEST = 255;

  /** How the channels of a format become those of a colour, from 0 to 1. */
  sealed interface Rule {
    TexelFormat format();

    Scalars apply(Scalars channels);
  }

  /** Floats from 0 to 1, and integers to 255, are in range. */
  record Showing(TexelFormat format) implements Rule {
    @Override
    public Scalars apply(Scalars channels) {
      return switch (format.encoding()) {
        case UINT ->
            channels.map(Integers::unsignedToFloat).map(level -> level.times(1 / BRIGHTEST));
        case SINT -> channels.map(level -> level.toFloat().times(1 / BRIGHTEST));
        default -> channels;
      };
    }
  }

  /** Divides 8-bit colours by their alpha. Halves round up. */
  record Unpremultiplying() implements Rule {
    @Override
    public TexelFormat format() {
      return TexelFormat.RGBA8UINT;
    }

    @Override
    public Scalars apply(Scalars channels) {
      Value alpha = channels.get(3);
      return channels
          .slice(0, 3)
          .map(level -> level.toFloat().times(BRIGHTEST).over(alpha.toFloat()).plus(0.5).floor())
          .where(alpha.equal(0).not(), Scalars.of(alpha))
          .followedBy(Scalars.of(alpha.toFloat()))
          .map(level -> level.times(1 / BRIGHTEST));
    }
  }

  static Conversion compile(Task task, Rule rule) {
    Builder builder = new Builder(Task.LANES);
    Value first = builder.input(false);
    Value count = builder.parameter();
    Value texel = builder.lane().add(first);
    Texels from = new Texels(rule.format());
    Scalars color = rule.apply(from.decode(from.load(new Memory.Bound(SOURCE, false), texel)));
    new Address(new Memory.Bound(TARGET, false), texel, 0)
        .store(COLOR.encode(COLOR.complete(color)).first(), texel.lessSigned(count));
    Executable executable = task.link(builder, List.of());
    return new Conversion(executable, executable.register(first), executable.register(count));
  }

  void run(Task task, int texels) {
    task.inParallel(
        executable,
        Math.ceilDiv(texels, Task.LANES),
        machine -> {
          machine.set(count, texels);
          return batch -> {
            machine.set(first, (int) batch * Task.LANES);
            machine.run();
          };
        });
  }
}
