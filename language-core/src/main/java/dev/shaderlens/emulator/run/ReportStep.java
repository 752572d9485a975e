package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Vectors;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Hands some values to a listener, for each lane of a mask. */
final class ReportStep extends Step {
  private final ObjIntConsumer<int[]> listener;
  private final List<Register> values;
  private final Register mask;

  ReportStep(ObjIntConsumer<int[]> listener, List<Register> values, Register mask) {
    this.listener = listener;
    this.values = values;
    this.mask = mask;
  }

  @Override
  void run(Machine machine, int[] live) {
    int[] registers = machine.registers();
    for (int i = 0; live[i] != Vectors.END; i++) {
      for (int lane = live[i]; lane < live[i] + Vectors.LENGTH; lane++) {
        if (registers[mask.at(lane)] < 0) {
          listener.accept(read(registers, lane), lane);
        }
      }
    }
  }

  private int[] read(int[] registers, int lane) {
    return values.stream().mapToInt(value -> registers[value.at(lane)]).toArray();
  }
}
