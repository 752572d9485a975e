package dev.shaderlens.benchmarks;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.shaderlens.ide.Outline;
import dev.shaderlens.ide.Symbols;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The sources that several suites use. */
final class Inputs {
  private Inputs() {}

  /** The 1,483-line shader of the gpui user-interface library. */
  static String gpui() {
    return Corpus.cases("wgsl-real").stream()
        .filter(input -> input.id().startsWith("gpui/"))
        .findFirst()
        .orElseThrow()
        .source();
  }

  static String longestSksl() {
    return Corpus.cases("sksl-real").stream()
        .map(Corpus.Case::source)
        .max(Comparator.comparingInt(String::length))
        .orElseThrow();
  }

  /**
   * Ten copies of a shader, each with top-level names of its own. The last keeps the original's.
   */
  static String tenfold(Language language, String source) {
    Analysis analysis = language.analyze(source);
    List<Span> names =
        Outline.of(analysis).stream()
            .flatMap(outline -> Symbols.occurrences(analysis, outline.nameSpan().start()).stream())
            .map(Symbols.Occurrence::span)
            .distinct()
            .toList();
    return IntStream.range(1, 10)
            .mapToObj(copy ->
                Edit.apply(
                    source,
                    names.stream().map(name -> new Edit(Span.at(name.end()), "_" + copy)).toList()))
            .collect(Collectors.joining("\n", "", "\n"))
        + source;
  }

  /** The sum over the sources of Tint's median time to check each, in milliseconds. */
  static double tintMillis(List<String> sources) {
    Gson gson = new Gson();
    String lines =
        sources.stream()
            .map(source -> gson.toJson(Map.of("id", "", "source", source)))
            .collect(Collectors.joining("\n"));
    return Outside.run(lines, Outside.reference("tint-check"), "--repeat", 9, "-")
        .out()
        .lines()
        .filter(line -> line.startsWith("{\""))
        .mapToDouble(line -> JsonParser.parseString(line).getAsJsonObject().get("ms").getAsDouble())
        .sum();
  }
}
