package dev.shaderlens.benchmarks;

import dev.shaderlens.ide.Outline;
import dev.shaderlens.lsp.Editor;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.Languages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every other feature, on a real shader and on ten copies of it. */
final class Growth implements Suite {
  private static final String ALL =
      ", range: {start: {line: 0, character: 0}, end: {line: 999999, character: 0}}";

  private static final Map<String, String> AT_A_NAME =
      new TreeMap<>(
          Map.of(
              "definition",
              "",
              "typeDefinition",
              "",
              "documentHighlight",
              "",
              "prepareCallHierarchy",
              "",
              "references",
              ", context: {includeDeclaration: true}"));

  private static final Map<String, String> OF_THE_FILE =
      new TreeMap<>(
          Map.of(
              "documentSymbol", "",
              "foldingRange", "",
              "semanticTokens/full", "",
              "documentColor", "",
              "codeLens", "",
              "inlayHint", ALL,
              "codeAction", ALL + ", context: {diagnostics: []}",
              "selectionRange", ", positions: [{line: 200, character: 8}]",
              "formatting", ", options: {tabSize: 2, insertSpaces: true}"));

  @Override
  public void run() throws IOException {
    Suite.heading("Feature", "WGSL, ms", "Tenfold, ms", "SkSL, ms", "Tenfold, ms");
    Map<String, List<Object>> rows = new LinkedHashMap<>();
    BiConsumer<String, Times> record =
        (name, times) ->
            rows.computeIfAbsent(name, _ -> new ArrayList<>(List.of(name))).add(times.median());
    for (Language language : Languages.ALL) {
      String small = language.id().equals("wgsl") ? Inputs.gpui() : Inputs.longestSksl();
      for (String source : List.of(small, Inputs.tenfold(language, small))) {
        Path file = Suite.file("growth." + language.id(), source);
        overLsp(file.toUri().toString(), language.analyze(source), record);
        for (String command :
            List.of(
                "check",
                "fmt --check",
                "reflect",
                "compile -o /dev/null",
                "compile --target hlsl")) {
          Object[] words =
              Stream.of(
                      Stream.of(LAUNCHER),
                      Pattern.compile(" ").splitAsStream(command),
                      Stream.of(file))
                  .flatMap(part -> part)
                  .toArray();
          record.accept(
              "`shaderlens " + command + "`", Times.of(0, 3, _ -> Outside.run("", words)));
        }
      }
    }
    rows.values().forEach(cells -> Suite.row(cells.toArray()));
  }

  private static void overLsp(String uri, Analysis analysis, BiConsumer<String, Times> record) {
    try (Editor editor = Suite.editor()) {
      Typist typist = new Typist(editor, uri, analysis.text());
      record.accept("edit", Times.of(2000, 500, typist::type));
      AT_A_NAME.forEach((request, more) ->
          record.accept(request, Times.of(200, 100, run -> typist.ask(request, run, more))));
      Lines.Position name =
          analysis.lines().position(Outline.of(analysis).getFirst().nameSpan().start());
      record.accept(
          "rename",
          Times.of(
              10,
              10,
              _ -> editor.askAt("rename", uri, name.line(), name.column(), ", newName: fresh")));
      OF_THE_FILE.forEach((request, more) ->
          record.accept(request, Times.of(10, 10, _ -> editor.askAbout(request, uri, more))));
    }
  }
}
