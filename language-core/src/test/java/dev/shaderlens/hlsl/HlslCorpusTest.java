package dev.shaderlens.hlsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.IrValidator;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.Stage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real shaders, and every way to lay out a buffer, become HLSL that glslang compiles. */
class HlslCorpusTest {
  @ParameterizedTest
  @CsvSource({"wgsl-real, ''", "wgsl-tint, buffer/", "wgsl-tint, builtins/"})
  void corpusCompilesWithGlslang(String corpus, String folder) {
    Outside.program("glslangValidator");
    List<Corpus.Case> cases =
        Corpus.cases(corpus).stream()
            .filter(
                each ->
                    each.valid()
                        && each.id().startsWith(folder)
                        && !each.source().contains("enable "))
            .filter(
                each ->
                    Stream.of(Stage.values())
                        .anyMatch(stage -> each.source().contains("@" + stage)))
            .toList();
    assertFalse(cases.isEmpty());
    List<String> failures =
        Shaders.failures(
            Shaders.sample(cases, 20),
            Corpus.Case::id,
            each -> {
              IrModule module = Shaders.lower(each.source());
              assertEquals(List.of(), IrValidator.faults(HlslWriter.legalize(module)));
              String hlsl = HlslWriter.write(module);
              module
                  .entries()
                  .forEach(entry -> Shaders.throughGlslang(hlsl, entry.name(), entry.stage()));
            });
    assertEquals("", String.join("\n", failures));
  }
}
