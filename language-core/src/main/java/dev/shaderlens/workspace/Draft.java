package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.wesl.Wesl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A program while it is being put together. Each step may change its text, and report or excuse.
 */
public final class Draft {
  public final SourceFile file;
  public final Language language;
  public FileSettings settings;
  public final boolean embedded;
  public MappedText text;

  /** The kind of program, if something other than the text says it. */
  public @Nullable String kind;

  /** Set if the text is linked from WESL. */
  public @Nullable Wesl wesl;

  /** The text under other values of its conditions. Only what is wrong in all of them is shown. */
  public final List<MappedText> alternatives = new ArrayList<>();

  private final List<BiFunction<Analysis, Diagnostic, Diagnostic>> amendments = new ArrayList<>();
  private final List<Origin> elsewhere = new ArrayList<>();
  private final List<Diagnostic> problems = new ArrayList<>();
  private final List<Function<Program, Predicate<Diagnostic>>> excuses = new ArrayList<>();

  public Draft(
      SourceFile file,
      Language language,
      FileSettings settings,
      MappedText text,
      boolean embedded) {
    this.file = file;
    this.language = language;
    this.settings = settings;
    this.text = text;
    this.embedded = embedded;
    this.kind = settings.kind();
  }

  /** A draft that starts as this one is now, and changes apart from it. */
  public Draft copy() {
    Draft copy = new Draft(file, language, settings, text, embedded);
    copy.kind = kind;
    copy.amendments.addAll(amendments);
    copy.elsewhere.addAll(elsewhere);
    copy.problems.addAll(problems);
    copy.excuses.addAll(excuses);
    return copy;
  }

  /** A span that names a place in any file, whatever becomes of the text, for a finding to use. */
  public Span place(Origin origin) {
    return Program.placeElsewhere(origin, elsewhere);
  }

  /**
   * Reports a mistake in putting the program together. Its places must come from {@link #place}.
   */
  public void report(Finding finding) {
    problems.add(finding.resolve(Span.class::cast, UnaryOperator.identity()));
  }

  /** Hides the diagnostics of the finished program that may be false. */
  public void excuse(Function<Program, Predicate<Diagnostic>> excuse) {
    excuses.add(excuse);
  }

  /** Adds to the diagnostics of the finished program. */
  public void amend(BiFunction<Analysis, Diagnostic, Diagnostic> amendment) {
    amendments.add(amendment);
  }

  /** Changes the text and its alternatives alike. */
  public void change(UnaryOperator<MappedText> change) {
    text = change.apply(text);
    alternatives.replaceAll(change);
  }

  /** Checks the text. The analysis of a similar one saves work. */
  public Program finish(@Nullable Analysis previous) {
    Analysis analysis = analyze(text, previous);
    Program unfiltered =
        new Program(analysis, file, text, List.of(), elsewhere, settings, embedded, wesl);
    Predicate<Diagnostic> excused =
        excuses.stream().map(excuse -> excuse.apply(unfiltered)).reduce(_ -> false, Predicate::or);
    List<Diagnostic> found = new ArrayList<>(analysis.diagnostics());
    found.removeIf(excused);
    for (MappedText alternative : alternatives) {
      Set<Optional<Origin>> alsoWrong =
          found.isEmpty()
              ? Set.of()
              : analyze(alternative, analysis).diagnostics().stream()
                  .map(d -> alternative.originOf(d.span()))
                  .collect(Collectors.toSet());
      found.removeIf(diagnostic -> !alsoWrong.contains(text.originOf(diagnostic.span())));
    }
    amendments.forEach(
        amendment -> found.replaceAll(diagnostic -> amendment.apply(analysis, diagnostic)));
    found.addAll(problems);
    return unfiltered.with(found);
  }

  private Analysis analyze(MappedText version, @Nullable Analysis previous) {
    return language.analyze(
        version.lines(),
        new Language.Options(file.name(), kind, wesl == null ? null : wesl.memo()),
        previous);
  }
}
