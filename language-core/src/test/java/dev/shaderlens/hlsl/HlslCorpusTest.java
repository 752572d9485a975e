package dev.shaderlens.hlsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.ir.IrModule;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.sksl.Sksl;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.IrValidator;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.text.Lines;
import dev.shaderlens.type.Stage;
import dev.shaderlens.wgsl.Wgsl;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real shaders, and every way to lay out a buffer, become HLSL that glslang compiles. */
class HlslCorpusTest {
  @ParameterizedTest
  @CsvSource({"wgsl-real, ''", "wgsl-tint, buffer/"})
  void wgslCompilesWithGlslang(String corpus, String folder) {
    check(
        Shaders.sample(withoutExtensions(corpus, folder), 20),
        each -> Wgsl.LANGUAGE.analyze(each.source()));
  }

  /**
   * Thousands of cases differ only in an overload, so one stands for each function and kind of
   * texture.
   */
  @Test
  void builtInFunctionsCompileWithGlslang() {
    Map<String, Corpus.Case> byKind = new TreeMap<>();
    for (Corpus.Case each : withoutExtensions("wgsl-tint", "builtins/gen/var/")) {
      String texture =
          Pattern.compile("texture_\\w+")
              .matcher(each.source())
              .results()
              .map(match -> match.group())
              .findFirst()
              .orElse("");
      byKind.put(each.id().replaceFirst("[^/]*$", texture), each);
    }
    check(
        Shaders.sample(List.copyOf(byKind.values()), 20),
        each -> Wgsl.LANGUAGE.analyze(each.source()));
  }

  @Test
  void skslCompilesWithGlslang() {
    check(
        Shaders.sample(Corpus.cases("sksl-real"), 20),
        each ->
            Sksl.LANGUAGE.analyze(
                Lines.of(each.source()), new Language.Options("", each.kind()), null));
  }

  private static List<Corpus.Case> withoutExtensions(String corpus, String folder) {
    return Corpus.cases(corpus).stream()
        .filter(each ->
            each.valid() && each.id().startsWith(folder) && !each.source().contains("enable "))
        .filter(each ->
            Stream.of(Stage.values()).anyMatch(stage -> each.source().contains("@" + stage)))
        .toList();
  }

  private static void check(List<Corpus.Case> cases, Function<Corpus.Case, Analysis> analyze) {
    Outside.program("glslangValidator");
    assertFalse(cases.isEmpty());
    List<String> failures =
        Shaders.failures(
            cases,
            Corpus.Case::id,
            each -> {
              IrModule module = Shaders.lower(analyze.apply(each));
              assertEquals(List.of(), IrValidator.faults(HlslWriter.legalize(module)));
              String hlsl = HlslWriter.write(module);
              module
                  .entries()
                  .forEach(entry -> Shaders.throughGlslang(hlsl, entry.name(), entry.stage()));
            });
    assertEquals("", String.join("\n", failures), failures.size() + " of " + cases.size());
  }
}
