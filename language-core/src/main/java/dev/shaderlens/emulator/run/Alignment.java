package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Kernel;
import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.kernel.SingleKernels;
import dev.shaderlens.emulator.kernel.Vectors;
import java.util.stream.IntStream;

/**
 * Finds where vectors lie on cache lines. Shaders take up to a third longer if each straddles two.
 * Java aligns an array to only eight bytes, moves it at will, and does not say where it is, so the
 * way to know is to try. A wrong answer costs only time.
 */
final class Alignment {
  private static final int WORDS_APART = 2;
  private static final int TRIES = 3;

  /** One vector, over and over: reading back what was just stored shows a straddle best. */
  private static final int[] CHAIN =
      IntStream.rangeClosed(1, 128).map(i -> i < 128 ? 0 : Vectors.END).toArray();

  private Alignment() {}

  /** The number of words, less than a vector, to leave out at the start of a varying register. */
  static int bestSkew(int[] registers, Register varying) {
    Kernel copy = SingleKernels.of(Primitive.COPY);
    int best = 0;
    long least = Long.MAX_VALUE;
    for (int attempt = 0; attempt < TRIES * Vectors.LENGTH; attempt += WORDS_APART) {
      int skew = attempt % Vectors.LENGTH;
      int[] operands = {varying.offset() + skew, 0, varying.offset() + skew, 0};
      long start = System.nanoTime();
      copy.run(registers, operands, CHAIN);
      long nanos = System.nanoTime() - start;
      best = nanos < least ? skew : best;
      least = Math.min(least, nanos);
    }
    return best;
  }
}
