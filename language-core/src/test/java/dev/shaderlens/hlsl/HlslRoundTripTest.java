package dev.shaderlens.hlsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.testing.ExecutionCase;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.Stage;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our HLSL, compiled by glslang and run on the emulator, computes what the WGSL should. */
class HlslRoundTripTest {
  private static final Emulator EMULATOR = new Emulator(Tier.INTERPRETER);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "memory_layout/.*|padding/.*",
        "expression/access/.*|robust_access/.*",
        "flow_control/.*|statement/.*|shadow/.*",
        "zero_init/.*|value_init/.*",
        "expression/(call|binary|unary)/.*"
      })
  void valuesSurvive(String ids) {
    Outside.program("glslangValidator");
    List<ExecutionCase> cases =
        ExecutionCase.all().stream()
            .filter(each -> each.id().matches(ids) && !each.job().source().contains("enable f16"))
            .toList();
    assertFalse(cases.isEmpty());
    List<String> failures =
        Shaders.failures(
            Shaders.sample(cases, 30),
            ExecutionCase::id,
            each -> {
              IrModule module = each.job().lower();
              String entry = module.entries().getFirst().name();
              Shader shader =
                  Shader.load(
                      Shaders.throughGlslang(HlslWriter.write(module), entry, Stage.COMPUTE),
                      entry);
              each.assertMetBy(
                  each.job()
                      .run(
                          (bindings, counts) ->
                              EMULATOR.dispatch(
                                  shader,
                                  bindings,
                                  counts.get(0),
                                  counts.get(1),
                                  counts.get(2),
                                  new Control())));
            });
    assertEquals("", String.join("\n", failures));
  }
}
