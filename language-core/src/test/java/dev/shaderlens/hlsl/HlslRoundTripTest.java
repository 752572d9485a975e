package dev.shaderlens.hlsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.host.Picture;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.sksl.Sksl;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.ExecutionCase;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.text.Lines;
import dev.shaderlens.type.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our HLSL, compiled by glslang and run on the emulator, computes what the WGSL should. */
class HlslRoundTripTest {
  private static final Emulator EMULATOR = new Emulator(Tier.INTERPRETER);

  private static final Pattern WORKGROUP_COUNT =
      Pattern.compile("cbuffer num_workgroups\\w* : register\\(b1, space(\\d+)\\)");

  /** These cover what only SkSL has, such as fall-through, out arguments and matrix inverses. */
  @Test
  void skiasTestsDrawTheSameThroughHlsl() throws IOException {
    Outside.program("glslangValidator");
    Map<String, List<Double>> uniforms =
        new Gson()
            .fromJson(
                Files.readString(Outside.shared("corpus/sksl-test-uniforms.json")),
                new TypeToken<>() {});
    Inputs inputs = Inputs.DEFAULT.withUniforms(uniforms);
    List<Corpus.Case> cases =
        Corpus.cases("sksl-skia").stream().filter(Corpus.Case::green).toList();
    List<String> failures =
        Shaders.failures(
            Shaders.sample(cases, 30),
            Corpus.Case::id,
            each -> {
              Analysis analysis =
                  Sksl.LANGUAGE.analyze(
                      Lines.of(each.source()), new Language.Options("", each.kind()), null);
              Scene scene = new Scene(analysis, Settings.DEFAULT);
              Shader translated =
                  Shader.load(
                      Shaders.throughGlslang(
                          HlslWriter.write(Shaders.lower(analysis)), "main", Stage.FRAGMENT),
                      "main");
              Picture expected = new Picture(2, 2);
              Picture actual = new Picture(2, 2);
              scene.drawVariant(scene.shader(), EMULATOR, inputs, expected.image(), new Control());
              scene.drawVariant(translated, EMULATOR, inputs, actual.image(), new Control());
              assertArrayEquals(expected.pixels(), actual.pixels());
            });
    assertEquals("", String.join("\n", failures));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "memory_layout/.*|padding/.*",
        "expression/access/.*|robust_access/.*",
        "flow_control/.*|statement/.*|shadow/.*",
        "zero_init/.*|value_init/.*",
        "expression/(call|binary|unary)/.*",
        "shader_io/.*"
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
              String hlsl = HlslWriter.write(module);
              Shader shader =
                  Shader.load(Shaders.throughGlslang(hlsl, entry, Stage.COMPUTE), entry);
              each.assertMetBy(
                  each.job().run((bindings, counts) -> dispatch(hlsl, shader, bindings, counts)));
            });
    assertEquals("", String.join("\n", failures));
  }

  /** As a host must, this passes the number of workgroups in the buffer that the HLSL asks for. */
  private static void dispatch(
      String hlsl, Shader shader, Bindings bindings, List<Integer> counts) {
    Matcher wanted = WORKGROUP_COUNT.matcher(hlsl);
    if (wanted.find()) {
      Buffer buffer = new Buffer(16);
      IntStream.range(0, 3).forEach(axis -> buffer.words()[axis] = counts.get(axis));
      bindings.bind(Integer.parseInt(wanted.group(1)), 1, buffer);
    }
    EMULATOR.dispatch(shader, bindings, counts.get(0), counts.get(1), counts.get(2), new Control());
  }
}
