package dev.shaderlens.benchmarks;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.wgsl.Wgsl;
import java.util.List;

/** What an author waits for while typing, measured at the editor's end of the server's pipes. */
final class Editing implements Suite {
  private static final String URI = "file:///editing.wgsl";
  private static final int RUNS = 2000;

  @Override
  public void run() {
    String small = Inputs.gpui();
    double smallTint = Inputs.tintMillis(List.of(small));
    Suite.heading("What", "Lines", "Shaderlens, ms", "Tint's check, ms", "Ratio");
    try (Editor editor = Suite.editor()) {
      for (String source : List.of(small, Inputs.tenfold(Wgsl.LANGUAGE, small))) {
        Typist typist = new Typist(editor, URI, source);
        double tint = Inputs.tintMillis(List.of(source));
        double edit = Times.of(RUNS, RUNS, typist::type).median();
        Suite.row(
            "Edit to diagnostics, median", typist.lineCount(), edit, tint, Suite.ratio(tint, edit));
        for (String request : List.of("hover", "completion", "signatureHelp")) {
          double slow =
              Times.of(RUNS / 2, RUNS / 2, run -> typist.ask(request, run)).percentile(95);
          Suite.row(
              request + ", 95th percentile",
              typist.lineCount(),
              slow,
              smallTint,
              Suite.ratio(smallTint, slow));
        }
      }
    }
  }
}
