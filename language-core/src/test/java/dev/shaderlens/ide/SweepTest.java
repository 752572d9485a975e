package dev.shaderlens.ide;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.workspace.Languages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every feature, everywhere in real shaders. */
class SweepTest {
  private static List<Analysis> sample(String corpus, int count, Random random) {
    Language language = Languages.withId(corpus.substring(0, 4)).orElseThrow();
    List<Corpus.Case> cases = new ArrayList<>(Corpus.cases(corpus));
    Collections.shuffle(cases, random);
    return cases.stream()
        .filter(input -> input.source().length() < 12_000)
        .limit(count)
        .map(input ->
            language.analyze(
                Lines.of(input.source()), new Language.Options("", input.kind()), null))
        .toList();
  }

  private static Analysis edited(Analysis analysis, List<Edit> edits) {
    return analysis
        .language()
        .analyze(
            Lines.of(Edit.apply(analysis.text(), edits)),
            new Language.Options("", analysis.kind()),
            analysis);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "sksl-real"})
  void noRequestFailsAtAnyTokenOfWholeTruncatedOrDamagedShaders(String corpus) {
    Random random = new Random(4);
    for (Analysis whole : sample(corpus, Mutations.count(5, 80), random)) {
      String text = whole.text();
      List<Token> tokens = Mutations.code(whole.language(), text);
      tokens.parallelStream().forEach(token -> askEverythingAt(whole, token.span().start()));
      for (int i = 0; i < 60 && !tokens.isEmpty(); i++) {
        int cut = random.nextInt(text.length());
        Edit edit =
            i % 2 == 0 ? new Edit(new Span(cut, text.length()), "") : Mutations.any(tokens, random);
        Analysis broken = edited(whole, List.of(edit));
        assertFalse(Marked.describeErrors(broken).contains("internal-error"), broken::text);
        for (int offset = Math.max(edit.span().start() - 6, 0);
            offset <= edit.span().start() + edit.text().length();
            offset++) {
          askEverythingAt(broken, offset);
        }
        askAboutTheFile(broken);
      }
      askAboutTheFile(whole);
    }
  }

  private static void askEverythingAt(Analysis analysis, int offset) {
    List<Span> spans = new ArrayList<>(Regions.selections(analysis, offset));
    Hover.at(analysis, offset).ifPresent(hover -> spans.add(hover.span()));
    Completion completion = Completion.at(analysis, offset);
    completion.suggestions().stream().limit(3).forEach(s -> assertNotNull(s.documentation().get()));
    spans.add(completion.span());
    SignatureHelp.at(analysis, offset).ifPresent(help -> assertFalse(help.signatures().isEmpty()));
    Symbols.definition(analysis, offset).ifPresent(found -> spans.add(found.whole()));
    Symbols.typeDefinition(analysis, offset).ifPresent(found -> spans.add(found.name()));
    Symbols.occurrences(analysis, offset).forEach(use -> spans.add(use.span()));
    Stream.concat(
            CallHierarchy.incoming(analysis, offset).stream(),
            CallHierarchy.outgoing(analysis, offset).stream())
        .forEach(calls -> spans.addAll(calls.sites()));
    assertInside(analysis, spans);
  }

  private static void askAboutTheFile(Analysis analysis) {
    Span all = new Span(0, analysis.text().length());
    List<Span> spans = new ArrayList<>();
    analysis.diagnostics().forEach(diagnostic -> spans.add(diagnostic.span()));
    Highlight.within(analysis, all).forEach(name -> spans.add(name.span()));
    InlayHint.within(analysis, all).forEach(hint -> spans.add(Span.at(hint.offset())));
    ColorLiteral.in(analysis).forEach(color -> spans.add(color.span()));
    Regions.folds(analysis).forEach(fold -> spans.add(fold.span()));
    Outline.of(analysis).forEach(outline -> spans.add(outline.whole()));
    Actions.about(analysis.diagnostics(), analysis.diagnostics())
        .forEach(action -> action.fix().edits().forEach(edit -> spans.add(edit.span())));
    assertInside(analysis, spans);
    FormatterTest.assertFormatsSafely(analysis, Formatter.Style.DEFAULT);
  }

  private static void assertInside(Analysis analysis, List<Span> spans) {
    Span all = new Span(0, analysis.text().length());
    spans.forEach(span ->
        assertTrue(
            span.length() >= 0 && all.contains(span), () -> span + " in " + analysis.text()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "sksl-real"})
  void renamingLeavesTheSpirvTheSameButForNames(String corpus) {
    Random random = new Random(5);
    int renamed = 0;
    for (Analysis analysis : sample(corpus, Mutations.count(40, 1000), random)) {
      List<Highlight> own =
          Highlight.within(analysis, new Span(0, analysis.text().length())).stream()
              .filter(name -> !name.builtIn())
              .toList();
      Set<String> entryPoints =
          Outline.entryPoints(analysis).stream().map(Outline::name).collect(Collectors.toSet());
      for (int i = 0; i < 4 && !entryPoints.isEmpty(); i++) {
        Span name = Mutations.pick(own, random).span();
        if (!entryPoints.contains(name.in(analysis.text()))) {
          Analysis after = edited(analysis, Rename.edits(analysis, name.start(), "freshName"));
          assertArrayEquals(
              SpirvWriter.write(Shaders.lower(analysis)),
              SpirvWriter.write(Shaders.lower(after)),
              name.in(analysis.text()));
          renamed++;
        }
      }
    }
    assertTrue(renamed > 50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "sksl-real"})
  void applyingAFixRemovesItsDiagnostic(String corpus) {
    Random random = new Random(6);
    int fixes = 0;
    List<String> failures = new ArrayList<>();
    for (Analysis whole : sample(corpus, Mutations.count(60, 1000), random)) {
      List<Token> tokens = Mutations.code(whole.language(), whole.text());
      for (int i = 0; i < 20 && !tokens.isEmpty(); i++) {
        Analysis broken = edited(whole, List.of(Mutations.any(tokens, random)));
        for (Actions.Action action :
            Actions.about(broken.diagnostics(), broken.diagnostics()).stream()
                .filter(a -> a.cause() != null)
                .limit(3)
                .toList()) {
          Diagnostic cause = action.cause();
          Predicate<Diagnostic> same =
              d -> d.message().equals(cause.message()) && d.span().equals(cause.span());
          Analysis fixed = edited(broken, action.fix().edits());
          fixes++;
          if (fixed.diagnostics().stream().anyMatch(same)) {
            failures.add(
                action.fix().title()
                    + ": "
                    + cause.message()
                    + " "
                    + broken
                        .lines()
                        .span(broken.lines().line(cause.span().start()))
                        .in(broken.text()));
          }
        }
      }
    }
    assertEquals(List.of(), failures);
    assertTrue(fixes > 50);
  }
}
