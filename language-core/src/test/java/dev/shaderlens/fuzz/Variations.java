package dev.shaderlens.fuzz;

import dev.shaderlens.ide.Outline;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.workspace.Languages;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a fuzzer's bytes into valid shaders: a sample, changed step by step, keeping each change
 * that leaves it without errors. Raw bytes would hardly ever get past the checker.
 */
final class Variations {
  private static final List<String> WRAPPERS =
      List.of(
          "-(X)",
          "(X) * (Y)",
          "(X) / (Y)",
          "(X) % (Y)",
          "(X) << (Y)",
          "(X)[Y]",
          "(X).yx",
          "F(X)",
          "F(X, Y)",
          "F(X, X, Y)",
          "F(X, X)",
          "(Y) ? (X) : (X)",
          "1e38",
          "0");

  private static final List<String> STRUCTURES =
      List.of(
          "X X",
          "X Y",
          "if (C) { X }",
          "if (C) { X } else { Y }",
          "while (C) { X break; }",
          "loop { X continuing { break if C; } }",
          "do { X } while (C);",
          "if (C) { return; } X",
          "if (C) { discard; } X",
          "if (C) { continue; } X");

  static final List<Analysis> SAMPLES = samples();

  private final ByteBuffer choices;

  private Variations(byte[] data) {
    this.choices = ByteBuffer.wrap(data);
  }

  static Analysis of(byte[] data) {
    Variations variations = new Variations(data);
    Analysis current = variations.pick(SAMPLES);
    for (int step = 0; step < 40 && variations.choices.remaining() > 8; step++) {
      Analysis next =
          current
              .language()
              .analyze(
                  current.lines().edited(variations.edit(current)),
                  new Language.Options("", current.kind()),
                  current);
      FuzzTargets.assertNoCrash(next);
      current = next.hasErrors() ? current : next;
    }
    return current;
  }

  private Edit edit(Analysis analysis) {
    String text = analysis.text();
    Placed placed =
        pick(
            analysis.declarations().stream()
                .filter(p -> p.declaration().functions().findAny().isPresent())
                .toList());
    List<Span> expressions = new ArrayList<>(List.of(Span.at(placed.start())));
    List<Span> conditions = new ArrayList<>(expressions);
    List<Span> statements = new ArrayList<>();
    placed
        .declaration()
        .forEachExpression(e ->
            (e.type() == Scalar.BOOL ? conditions : expressions).add(placed.absolute(e.span())));
    placed
        .declaration()
        .functions()
        .forEach(function -> collect(placed, function.body(), statements));
    boolean structural = pick(List.of(false, false, true));
    List<Span> spans = structural ? statements : expressions;
    Span target = pick(spans);
    Map<String, String> holes =
        Map.of(
            "X", target.in(text),
            "Y", pick(spans).in(text),
            "C", pick(conditions).in(text),
            "F", pick(List.copyOf(analysis.language().intrinsics().functionNames())));
    String shape = pick(structural ? STRUCTURES : WRAPPERS);
    return new Edit(
        target,
        Pattern.compile("[XYCF]")
            .matcher(shape)
            .replaceAll(hole -> Matcher.quoteReplacement(holes.get(hole.group()))));
  }

  private static void collect(Placed placed, Stmt statement, List<Span> spans) {
    spans.add(placed.absolute(statement.span()));
    statement.forEachChild(child -> collect(placed, child, spans), _ -> {});
  }

  private <T> T pick(List<T> options) {
    return options.get(
        choices.remaining() < Character.BYTES ? 0 : choices.getChar() % options.size());
  }

  private static List<Analysis> samples() {
    List<Analysis> all = new ArrayList<>();
    try {
      for (String folder :
          List.of("samples", "lsp-server/src/main/resources", "benchmarks/shaders")) {
        Path root = Outside.ROOT.resolve(folder);
        for (Path file :
            Files.isDirectory(root)
                ? SourceFiles.under(root, name -> Languages.ofFile(name).isPresent())
                : List.<Path>of()) {
          Language language = Languages.ofFile(file.toString()).orElseThrow();
          all.add(
              language.analyze(
                  Lines.of(Files.readString(file)),
                  new Language.Options(file.toString(), null),
                  null));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return all.stream()
        .filter(sample -> !sample.hasErrors() && !Outline.entryPoints(sample).isEmpty())
        .toList();
  }
}
