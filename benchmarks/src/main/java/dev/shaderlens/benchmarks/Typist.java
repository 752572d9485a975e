package dev.shaderlens.benchmarks;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Languages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Edits and asks at seeded places among the names that a shader's functions use. */
final class Typist {
  private final Editor editor;
  private final String uri;
  private final Lines lines;
  private final List<Span> names;

  Typist(Editor editor, String uri, String source) {
    this.editor = editor;
    this.uri = uri;
    Analysis analysis = Languages.ofFile(uri).orElseThrow().analyze(source);
    this.lines = analysis.lines();
    this.names = new ArrayList<>();
    for (Placed placed : analysis.declarations()) {
      placed
          .declaration()
          .functions()
          .forEach(function ->
              placed.declaration().references().stream()
                  .filter(use -> function.body().span().contains(use.span()))
                  .forEach(use -> names.add(placed.absolute(use.span()))));
    }
    Collections.shuffle(names, new Random(1));
    editor.open(uri, source);
    editor.diagnostics(uri);
  }

  int lineCount() {
    return lines.count();
  }

  /** An even run misspells a name, and the next mends it. Each waits for the diagnostics. */
  void type(int run) {
    Lines.Position end = lines.position(names.get(run / 2 % names.size()).end());
    editor.edit(
        uri,
        Editor.range(end.line(), end.column(), end.column() + run % 2),
        run % 2 == 0 ? "q" : "");
    editor.diagnostics(uri);
  }

  void ask(String request, int run) {
    ask(request, run, "");
  }

  void ask(String request, int run, String more) {
    Lines.Position start = lines.position(names.get(run % names.size()).start());
    editor.askAt(request, uri, start.line(), start.column() + 1, more);
  }
}
