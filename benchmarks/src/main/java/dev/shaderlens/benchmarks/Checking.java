package dev.shaderlens.benchmarks;

import dev.shaderlens.testing.Corpus;
import dev.shaderlens.wgsl.Wgsl;
import java.util.List;

/** Whole files checked from nothing, on one warm thread. */
final class Checking implements Suite {
  @Override
  public void run() {
    Suite.heading("Input", "Shaderlens, ms", "Tint, ms", "Ratio");
    for (String corpus : List.of("wgsl-real", "wgsl-tint")) {
      List<String> sources = Corpus.cases(corpus).stream().map(Corpus.Case::source).toList();
      double ours = Times.of(30, 15, _ -> sources.forEach(Wgsl.LANGUAGE::analyze)).median();
      double tint = Inputs.tintMillis(sources);
      Suite.row(corpus + ", " + sources.size() + " files", ours, tint, Suite.ratio(tint, ours));
    }
  }
}
