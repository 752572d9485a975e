package dev.shaderlens.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows diagnostics to a program: as JSON lines, or as one SARIF 2.1.0 log. */
final class JsonReport {
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private record Entry(
      String severity,
      String code,
      String message,
      int line,
      int column,
      int endLine,
      int endColumn) {}

  private record FileEntry(String file, List<Entry> diagnostics) {}

  private JsonReport() {}

  static String line(Path file, Lines lines, List<Diagnostic> diagnostics) {
    List<Entry> entries = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      Region at = Region.of(lines, diagnostic.span());
      entries.add(
          new Entry(
              diagnostic.severity().toString(),
              diagnostic.code(),
              diagnostic.fullMessage(),
              at.startLine,
              at.startColumn,
              at.endLine,
              at.endColumn));
    }
    return GSON.toJson(new FileEntry(file.toString(), entries)) + "\n";
  }

  private record Region(int startLine, int startColumn, int endLine, int endColumn) {
    static Region of(Lines lines, Span span) {
      Lines.Position start = lines.position(span.start());
      Lines.Position end = lines.position(span.end());
      return new Region(start.line() + 1, start.column() + 1, end.line() + 1, end.column() + 1);
    }
  }

  private record Text(String text) {}

  private record Artifact(String uri) {}

  private record Physical(Artifact artifactLocation, Region region) {}

  private record Location(Physical physicalLocation, @Nullable Text message) {}

  private record Replacement(Region deletedRegion, Text insertedContent) {}

  private record Change(Artifact artifactLocation, List<Replacement> replacements) {}

  private record Fix(Text description, List<Change> artifactChanges) {}

  record SarifResult(
      String ruleId,
      String level,
      Text message,
      List<Location> locations,
      List<Location> relatedLocations,
      List<Fix> fixes) {}

  static SarifResult sarifResult(Path file, Lines lines, Diagnostic diagnostic) {
    java.net.URI here = Path.of("").toAbsolutePath().toUri();
    Artifact artifact =
        new Artifact(here.relativize(file.toAbsolutePath().normalize().toUri()).toASCIIString());
    Function<Edit, Replacement> replacement =
        edit -> new Replacement(Region.of(lines, edit.span()), new Text(edit.text()));
    return new SarifResult(
        diagnostic.code(),
        diagnostic.severity().compareTo(Severity.WARNING) <= 0
            ? diagnostic.severity().toString()
            : "note",
        new Text(diagnostic.fullMessage()),
        List.of(new Location(new Physical(artifact, Region.of(lines, diagnostic.span())), null)),
        diagnostic.related().stream()
            .distinct()
            .map(
                r ->
                    new Location(
                        new Physical(artifact, Region.of(lines, r.span())), new Text(r.message())))
            .toList(),
        diagnostic.fixes().stream()
            .map(
                f ->
                    new Fix(
                        new Text(f.title()),
                        List.of(
                            new Change(artifact, f.edits().stream().map(replacement).toList()))))
            .toList());
  }

  static String sarif(List<SarifResult> results) {
    var rules =
        results.stream()
            .map(SarifResult::ruleId)
            .distinct()
            .sorted()
            .map(id -> Map.of("id", id))
            .toList();
    var tool = Map.of("driver", new TreeMap<>(Map.of("name", "Shaderlens", "rules", rules)));
    var run =
        new TreeMap<>(Map.of("tool", tool, "columnKind", "utf16CodeUnits", "results", results));
    return GSON.toJson(new TreeMap<>(Map.of("version", "2.1.0", "runs", List.of(run)))) + "\n";
  }
}
