package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Machine;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** One draw or dispatch. */
record Task(Emulator emulator, Bindings bindings, Control control) {
  /** The lanes of a batch, unless a workgroup needs more. */
  static final int LANES = 256;

  Executable link(Builder builder, List<Value> outputs) {
    return emulator.link(builder.finish(outputs));
  }

  void inParallel(Executable executable, long items, Function<Machine, LongConsumer> worker) {
    emulator.workers().run(executable, bindings, control, items, worker);
  }
}
