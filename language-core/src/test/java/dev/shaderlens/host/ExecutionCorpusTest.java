package dev.shaderlens.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.testing.ExecutionCase;
import dev.shaderlens.testing.Shaders;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * The recorded dispatches leave the values that real devices leave, on both of the emulator's
 * tiers.
 */
class ExecutionCorpusTest {
  private static final Emulator INTERPRETER = new Emulator(Tier.INTERPRETER);
  private static final Emulator FUSED = new Emulator(Tier.FUSED);

  @Test
  void everyJobPassesAndTheTiersAgree() {
    List<ExecutionCase> all = ExecutionCase.all();
    Set<String> alsoFused =
        Shaders.sample(all, 400).stream().map(ExecutionCase::id).collect(Collectors.toSet());
    List<String> failures =
        Shaders.failures(
            all,
            ExecutionCase::id,
            each -> {
              List<Job.Output> interpreted = each.job().run(INTERPRETER, new Control());
              each.assertMetBy(interpreted);
              if (alsoFused.contains(each.id())) {
                assertTrue(
                    interpreted.equals(each.job().run(FUSED, new Control())), "the tiers disagree");
              }
            });
    assertEquals("", String.join("\n", failures));
  }
}
