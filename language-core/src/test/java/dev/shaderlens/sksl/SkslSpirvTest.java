package dev.shaderlens.sksl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Valid programs become SPIR-V that {@code spirv-val} accepts. */
class SkslSpirvTest {
  @ParameterizedTest
  @ValueSource(strings = {"sksl-skia", "sksl-real", "sksl-mutants"})
  void corpusCompilesToValidSpirv(String corpus) {
    Outside.program("spirv-val");
    List<Corpus.Case> cases =
        Corpus.cases(corpus).stream()
            .filter(each ->
                each.valid()
                    && each.source().contains("main(")
                    && !SkslCorpusTest.EXCEPTIONS.contains(each.id()))
            .toList();
    List<String> failures =
        Shaders.failures(
            Shaders.sample(cases, 120),
            Corpus.Case::id,
            each ->
                Shaders.assertValid(
                    SpirvWriter.write(Shaders.lower(SkslCorpusTest.analyze(each)))));
    assertEquals("", String.join("\n", failures));
  }
}
