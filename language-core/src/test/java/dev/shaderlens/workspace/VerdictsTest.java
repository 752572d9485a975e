package dev.shaderlens.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.text.Lines;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Recognising playgrounds, directives and imports must not change the verdict on a plain shader.
 */
class VerdictsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"wgsl-real", "wgsl-tint", "wgsl-cts", "sksl-real", "sksl-skia", "sksl-mutants"})
  void aFileHasTheVerdictOfItsText(String corpus) {
    Language language = Languages.withId(corpus.substring(0, 4)).orElseThrow();
    List<String> changed =
        Corpus.cases(corpus).parallelStream()
            .filter(input -> {
              SourceFile file =
                  new SourceFile(
                      URI.create("untitled:a." + language.id()), Lines.of(input.source()));
              Program program =
                  Assembler.assemble(file, language, input.kind(), _ -> Optional.empty(), List.of())
                      .getFirst();
              return program.hasErrors() == input.valid()
                  && language
                          .analyze(file.lines(), new Language.Options("", input.kind()), null)
                          .hasErrors()
                      != input.valid();
            })
            .map(Corpus.Case::id)
            .toList();
    assertEquals(List.of(), changed);
  }
}
