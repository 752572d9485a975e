package dev.shaderlens.spirv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.IrValidator;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Valid shaders become SPIR-V that {@code spirv-val} accepts. */
class SpirvCorpusTest {
  private static final Pattern ENTRY_POINT = Pattern.compile("@\\s*(vertex|fragment|compute)\\b");

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "wgsl-tint", "wgsl-cts"})
  void corpusCompilesToValidSpirv(String corpus) {
    Outside.program("spirv-val");
    List<Corpus.Case> cases =
        Corpus.cases(corpus).stream()
            .filter(each -> each.valid() && ENTRY_POINT.matcher(each.source()).find())
            .toList();
    List<String> failures =
        Shaders.failures(Shaders.sample(cases, 150), Corpus.Case::id, SpirvCorpusTest::check);
    assertEquals("", String.join("\n", failures));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blur", "cells", "clouds", "mandelbrot", "plasma", "raymarch"})
  void benchmarksCompileToValidSpirv(String name) throws IOException {
    check(Files.readString(Outside.shared("bench/" + name + ".wgsl")), false);
  }

  /** Some valid modules are made to fail once a pipeline gives their overrides values. */
  private static void check(Corpus.Case shader) {
    try {
      check(shader.source(), shader.id().hashCode() % 2 == 0);
    } catch (CompileException e) {
      assertEquals("pipeline-creation", e.diagnostic().code());
      assertTrue(shader.id().startsWith("expression/"), e.getMessage());
    }
  }

  private static void check(String source, boolean debug) {
    IrModule module = Shaders.lower(source);
    assertEquals(List.of(), IrValidator.faults(SpirvWriter.legalize(module)));
    Shaders.assertValid(
        debug
            ? SpirvWriter.writeWithDebugInformation(module, "test.wgsl")
            : SpirvWriter.write(module));
  }
}
