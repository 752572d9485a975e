package dev.shaderlens.emulator.run;

/** A linked piece of a program. Steps are shared by all threads; what changes is in the machine. */
abstract class Step {
  /** Runs for the vectors listed in {@code live}, of which there is at least one. */
  abstract void run(Machine machine, int[] live);

  static void runAll(Step[] steps, Machine machine, int[] live) {
    for (Step step : steps) {
      step.run(machine, live);
    }
  }
}
