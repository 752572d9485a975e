package dev.shaderlens.fuzz;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Mutations;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The fuzz targets on seeded random input, and on what fuzzing has found before. */
class FuzzTest {
  @Test
  void scrambledSamplesNeverCrashTheFrontEnds() {
    Random random = new Random(7);
    for (int run = 0; run < Mutations.count(1_000, 50_000); run++) {
      Analysis sample = Mutations.pick(Variations.SAMPLES, random);
      byte[] data = sample.text().getBytes(StandardCharsets.UTF_8);
      for (int i = random.nextInt(6); i >= 0; i--) {
        int length = 1 + random.nextInt(12);
        System.arraycopy(
            data,
            random.nextInt(data.length - length),
            data,
            random.nextInt(data.length - length),
            length);
      }
      data[random.nextInt(data.length)] = (byte) random.nextInt();
      FuzzTargets.wgsl(data);
      FuzzTargets.sksl(data);
    }
  }

  @Test
  void variedSamplesCompileAndRun() {
    Random random = new Random(8);
    for (int run = 0; run < Mutations.count(100, 5_000); run++) {
      byte[] data = new byte[600];
      random.nextBytes(data);
      FuzzTargets.lowering(data);
      FuzzTargets.emulator(data);
    }
  }
}
