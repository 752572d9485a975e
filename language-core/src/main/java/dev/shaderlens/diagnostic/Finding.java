package dev.shaderlens.diagnostic;

import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A diagnostic as a declaration holds it, with places that do not change when the declaration
 * moves.
 */
public record Finding(
    Problem problem,
    Severity severity,
    String message,
    Place place,
    List<String> hints,
    List<Note> notes,
    List<Repair> repairs) {

  public record Note(Place place, String message) {}

  public record Replacement(Place place, String text) {}

  public record Repair(String title, List<Replacement> replacements) {}

  public Finding withSeverity(Severity other) {
    return new Finding(problem, other, message, place, hints, notes, repairs);
  }

  /** Adds a line of advice. */
  public Finding hint(String hint) {
    return new Finding(problem, severity, message, place, plus(hints, hint), notes, repairs);
  }

  /** Adds a related place. */
  public Finding note(Place where, String note) {
    List<Note> all = plus(notes, new Note(where, note));
    return new Finding(problem, severity, message, place, hints, all, repairs);
  }

  public Finding fix(String title, Place where, String text) {
    return fix(title, List.of(new Replacement(where, text)));
  }

  /** Adds a fix. New lines in it are written as LF, and become the file's own. */
  public Finding fix(String title, List<Replacement> replacements) {
    List<Repair> all = plus(repairs, new Repair(title, replacements));
    return new Finding(problem, severity, message, place, hints, notes, all);
  }

  /** Adds the fix that writes another word in a place. */
  public Finding changeTo(Place where, String word) {
    return fix("Change to `" + word + "`", where, word);
  }

  /** Adds the fix that puts a directive on a new first line. */
  public Finding addDirective(String directive) {
    return fix("Add `" + directive + "`", Place.FILE_START, directive + "\n");
  }

  /** Asks "did you mean" and offers the fix, if a candidate is close to the misspelt name. */
  public Finding suggest(Span where, String written, Collection<String> candidates) {
    return Spelling.closest(written, candidates)
        .map(name -> hint("Did you mean `" + name + "`?").changeTo(where, name))
        .orElse(this);
  }

  /** Places this finding in its file. */
  public Diagnostic resolve(Function<Place, Span> locate, UnaryOperator<String> newText) {
    List<Diagnostic.Related> related =
        notes.stream().map(n -> new Diagnostic.Related(locate.apply(n.place), n.message)).toList();
    List<Diagnostic.Fix> fixes = new ArrayList<>();
    for (Repair repair : repairs) {
      List<Edit> edits =
          repair.replacements.stream()
              .map(r -> new Edit(locate.apply(r.place), newText.apply(r.text)))
              .toList();
      fixes.add(new Diagnostic.Fix(repair.title, edits));
    }
    return new Diagnostic(
        severity, problem.code(), message, locate.apply(place), hints, related, fixes);
  }

  private static <T> List<T> plus(List<T> list, T element) {
    return Stream.concat(list.stream(), Stream.of(element)).toList();
  }
}
