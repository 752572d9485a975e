package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.wesl.Wesl;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A shader as the compiler sees it, put together from wherever its parts were written. Editor
 * features work on its analysis, and their spans are mapped back to files through it.
 *
 * @param file the file that this program is reported in
 * @param diagnostics what to show, all placed in that file. The analysis has more if some may be
 *     false
 * @param elsewhere places that diagnostics name but the text lacks; see {@link Draft#place}
 * @param embedded whether it is a string in another language's file
 * @param wesl what linking knows, if it is WESL
 */
public record Program(
    Analysis analysis,
    SourceFile file,
    MappedText text,
    List<Diagnostic> diagnostics,
    List<Origin> elsewhere,
    FileSettings settings,
    boolean embedded,
    @Nullable Wesl wesl) {

  /** Spans from here on are not in the text: they count the places elsewhere. */
  static final int ELSEWHERE = 1 << 30;

  /** Where a span of the analysis or of a diagnostic was written, if an author wrote it. */
  public Optional<Origin> originOf(Span span) {
    return span.start() >= ELSEWHERE
        ? Optional.of(elsewhere.get(span.start() - ELSEWHERE))
        : text.originOf(span);
  }

  /** The same, if that is in this program's own file. */
  public Optional<Span> spanInFile(Span span) {
    return originOf(span)
        .filter(origin -> origin.file().uri().equals(file.uri()))
        .map(Origin::span);
  }

  /** The place in the analysed text of a place in a file, if it is part of this program. */
  public OptionalInt offsetOf(URI uri, int offset) {
    return text.offsetOf(uri, offset);
  }

  /** The same for a place in its own file. A name in an import is where it is declared. */
  public OptionalInt offsetOfName(int offset) {
    OptionalInt imported = wesl == null ? OptionalInt.empty() : wesl.importedAt(offset);
    return imported.isPresent() ? imported : offsetOf(file.uri(), offset);
  }

  /** Of a file's programs, the first that has an entry point, or else the first, ready to run. */
  public static Optional<Program> principal(List<Program> programs) {
    return programs.stream()
        .filter(Program::hasEntryPoint)
        .findFirst()
        .or(() -> programs.stream().findFirst())
        .map(program -> program.toRun(Map.of()));
  }

  private boolean hasEntryPoint() {
    return analysis.declarations().stream()
        .flatMap(placed -> placed.declaration().functions())
        .anyMatch(function -> function.symbol().stage() != null);
  }

  /** This program as it is compiled, with more constants than those that are configured. */
  public Program toRun(Map<String, Double> constants) {
    Map<String, Double> all = new HashMap<>(settings.constants());
    all.putAll(constants);
    return wesl == null ? this : wesl.toRun(this, all);
  }

  /** This program, or the same under other flags if it lacks the code at a place in its file. */
  public Program covering(int offset) {
    return wesl == null ? this : wesl.covering(this, offset);
  }

  /** A message or a label, in the names that the author wrote. */
  public String authored(String words) {
    return wesl == null ? words : wesl.authored(words);
  }

  /**
   * What keeps this program from being compiled. That includes what is not shown, for lack of
   * better.
   */
  public Program withObstacles() {
    List<Diagnostic> shown = diagnostics.stream().filter(Diagnostic::isError).toList();
    return with(
        shown.isEmpty()
            ? analysis.diagnostics().stream().filter(Diagnostic::isError).toList()
            : shown);
  }

  /**
   * New text as it can be written where this program is. Not every string can hold a line break.
   */
  public String spell(String inserted) {
    return embedded ? inserted.replaceAll("\\R", " ") : inserted;
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /**
   * This program with other diagnostics, each at a place in its file. An error from another file
   * moves to its first related place here, or else to the start, and points to where it was.
   */
  public Program with(List<Diagnostic> found) {
    List<Origin> places = new ArrayList<>(elsewhere);
    List<Diagnostic> placed = new ArrayList<>();
    for (Diagnostic diagnostic : found) {
      if (spanInFile(diagnostic.span()).isPresent()) {
        placed.add(diagnostic);
      } else if (diagnostic.isError()) {
        placed.add(moved(diagnostic, places));
      }
    }
    Program moved = new Program(analysis, file, text, placed, places, settings, embedded, wesl);
    placed.sort(
        Comparator.comparingInt(
            diagnostic -> moved.spanInFile(diagnostic.span()).orElseThrow().start()));
    return moved;
  }

  private Diagnostic moved(Diagnostic diagnostic, List<Origin> places) {
    Span span =
        diagnostic.related().stream()
            .map(Diagnostic.Related::span)
            .filter(related -> spanInFile(related).isPresent())
            .findFirst()
            .orElseGet(() -> placeElsewhere(fallbackPlace(), places));
    List<Diagnostic.Related> related = new ArrayList<>(diagnostic.related());
    related.addFirst(new Diagnostic.Related(diagnostic.span(), "The error is here."));
    String where = originOf(diagnostic.span()).map(Program::describe).orElse("");
    return new Diagnostic(
        diagnostic.severity(),
        diagnostic.code(),
        where + diagnostic.message(),
        span,
        diagnostic.hints(),
        related,
        diagnostic.fixes());
  }

  /** The start of the file, or the end of the string, which no prelude comes after. */
  private Origin fallbackPlace() {
    int offset =
        embedded ? spanInFile(Span.at(text.text().length())).map(Span::start).orElse(0) : 0;
    return new Origin(file, Span.at(offset));
  }

  private static String describe(Origin origin) {
    int line = origin.file().lines().line(origin.span().start()) + 1;
    return "In `" + origin.file().name() + "`, line " + line + ": ";
  }

  /** Adds to the places elsewhere, and gives the span that names the new one. */
  static Span placeElsewhere(Origin origin, List<Origin> places) {
    places.add(origin);
    return Span.at(ELSEWHERE + places.size() - 1);
  }
}
