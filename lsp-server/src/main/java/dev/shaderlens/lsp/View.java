package dev.shaderlens.lsp;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.ide.Usages;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** A program as an editor sees it: converts between offsets in its analysis and places in files. */
record View(Session session, Program program) {
  Analysis analysis() {
    return program.analysis();
  }

  String uri() {
    return session.uris.spell(program.file().uri());
  }

  OptionalInt offset(Position position) {
    return program.offsetOf(program.file().uri(), offsetInFile(position));
  }

  int offsetInFile(Position position) {
    return session.encoding.offset(program.file().lines(), position);
  }

  /** This view, or one under other flags if it lacks the code at a position. */
  View covering(Position position) {
    return new View(session, program.covering(offsetInFile(position)));
  }

  Location location(Origin origin) {
    return new Location(session.uris.spell(origin.file().uri()), range(origin));
  }

  /** An edit to the file itself, rather than to the analysed text. */
  TextEdit editInFile(Edit edit) {
    return new TextEdit(
        session.encoding.range(program.file().lines(), edit.span()), program.spell(edit.text()));
  }

  /** The places in all files that name the symbol at a position. */
  List<Usages.Site> usages(Position position, boolean withAliases) {
    return analysis().language().id().equals("wgsl")
        ? Usages.find(
            session.workspace, session.folders, program, offsetInFile(position), withAliases)
        : List.of();
  }

  /** The part of the analysed text that a range of the document covers. */
  Span span(Range range) {
    int start = offset(range.getStart()).orElse(0);
    int end = offset(range.getEnd()).orElse(analysis().text().length());
    return start <= end ? new Span(start, end) : everything();
  }

  /** The diagnostics that meet a range of the document. */
  List<Diagnostic> diagnosticsAt(Range range) {
    Span wanted = session.encoding.span(program.file().lines(), range);
    return program.diagnostics().stream()
        .filter(d -> program.spanInFile(d.span()).filter(wanted::meets).isPresent())
        .toList();
  }

  Span everything() {
    return new Span(0, analysis().text().length());
  }

  /** The range of a span, if it was written in this document. */
  Optional<Range> range(Span span) {
    return program
        .spanInFile(span)
        .map(written -> session.encoding.range(program.file().lines(), written));
  }

  /** What {@code make} gives for a span's range, or nothing if the span is not in this document. */
  <T> Stream<T> placed(Span span, Function<Range, T> make) {
    return range(span).map(make).stream();
  }

  /** The place of a span, in whichever file it was written. */
  Optional<Location> location(Span span) {
    return program.originOf(span).map(this::location);
  }

  /** Edits to the files that the program was written in, or nothing if one has no place there. */
  Optional<WorkspaceEdit> edit(List<Edit> edits) {
    Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
    for (Edit edit : edits) {
      Optional<Location> place = location(edit.span());
      if (place.isEmpty()) {
        return Optional.empty();
      }
      changes
          .computeIfAbsent(place.get().getUri(), _ -> new ArrayList<>())
          .add(new TextEdit(place.get().getRange(), program.spell(edit.text())));
    }
    return Optional.of(new WorkspaceEdit(changes));
  }

  Stream<org.eclipse.lsp4j.Diagnostic> diagnostic(Diagnostic diagnostic) {
    return placed(
        diagnostic.span(),
        range -> {
          boolean relates = session.can("textDocument.publishDiagnostics.relatedInformation");
          DiagnosticSeverity severity =
              DiagnosticSeverity.forValue(diagnostic.severity().ordinal() + 1);
          StringBuilder message = new StringBuilder(diagnostic.fullMessage());
          List<DiagnosticRelatedInformation> related = new ArrayList<>();
          for (Diagnostic.Related note : diagnostic.related()) {
            location(note.span())
                .ifPresent(
                    place -> related.add(new DiagnosticRelatedInformation(place, note.message())));
          }
          if (!relates) {
            related.forEach(note ->
                message.append(
                    "\nLine "
                        + (note.getLocation().getRange().getStart().getLine() + 1)
                        + ": "
                        + note.getMessage()));
          }
          var shown =
              new org.eclipse.lsp4j.Diagnostic(
                  range, message.toString(), severity, "shaderlens", diagnostic.code());
          shown.setRelatedInformation(related.isEmpty() ? null : related);
          shown.setTags(
              diagnostic.severity() == Severity.HINT ? List.of(DiagnosticTag.Unnecessary) : null);
          return shown;
        });
  }

  private Range range(Origin origin) {
    return session.encoding.range(origin.file().lines(), origin.span());
  }
}
