package dev.shaderlens.emulator.kernel;

/** A generated loop that computes a {@link Shape} for each live vector. */
public abstract class Kernel {
  /**
   * Runs the loop.
   *
   * @param operands where the shape's loads and stores go in {@code registers}, in their order
   * @param live the first lane of each vector to compute, ended by {@link Vectors#END}
   */
  public abstract void run(int[] registers, int[] operands, int[] live);
}
