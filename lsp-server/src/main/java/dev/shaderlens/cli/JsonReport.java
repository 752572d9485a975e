package dev.shaderlens.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.SourceFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows diagnostics to a program: as JSON lines, or as one SARIF 2.1.0 log. */
final class JsonReport {
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  record Entry(
      String severity,
      String code,
      String message,
      int line,
      int column,
      int endLine,
      int endColumn) {}

  private record FileEntry(String file, List<Entry> diagnostics) {}

  private JsonReport() {}

  static Entry entry(Reported reported, Diagnostic diagnostic) {
    Region at = Region.of(reported.at(diagnostic.span()).orElseThrow());
    return new Entry(
        diagnostic.severity().toString(),
        diagnostic.code(),
        diagnostic.fullMessage(),
        at.startLine,
        at.startColumn,
        at.endLine,
        at.endColumn);
  }

  static String line(Path file, List<Entry> entries) {
    return GSON.toJson(new FileEntry(file.toString(), entries)) + "\n";
  }

  private record Region(int startLine, int startColumn, int endLine, int endColumn) {
    static Region of(Reported.Place place) {
      Lines.Position start = place.lines().position(place.span().start());
      Lines.Position end = place.lines().position(place.span().end());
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

  static SarifResult sarifResult(Reported reported, Diagnostic diagnostic) {
    return new SarifResult(
        diagnostic.code(),
        diagnostic.severity().compareTo(Severity.WARNING) <= 0
            ? diagnostic.severity().toString()
            : "note",
        new Text(diagnostic.fullMessage()),
        List.of(new Location(physical(reported.at(diagnostic.span()).orElseThrow()), null)),
        diagnostic.related().stream()
            .distinct()
            .flatMap(note ->
                reported
                    .at(note.span())
                    .map(at -> new Location(physical(at), new Text(note.message())))
                    .stream())
            .toList(),
        diagnostic.fixes().stream().flatMap(fix -> fix(reported, fix).stream()).toList());
  }

  /** Nothing if an edit is to text that no author wrote. */
  private static Optional<Fix> fix(Reported reported, Diagnostic.Fix fix) {
    Map<Artifact, List<Replacement>> changes = new LinkedHashMap<>();
    for (Edit edit : fix.edits()) {
      Physical place = reported.at(edit.span()).map(JsonReport::physical).orElse(null);
      if (place == null) {
        return Optional.empty();
      }
      changes
          .computeIfAbsent(place.artifactLocation, _ -> new ArrayList<>())
          .add(new Replacement(place.region, new Text(reported.program().spell(edit.text()))));
    }
    return Optional.of(
        new Fix(
            new Text(fix.title()),
            changes.entrySet().stream().map(e -> new Change(e.getKey(), e.getValue())).toList()));
  }

  private static Physical physical(Reported.Place place) {
    URI relative = Path.of("").toAbsolutePath().toUri().relativize(SourceFile.uriOf(place.file()));
    return new Physical(new Artifact(relative.toASCIIString()), Region.of(place));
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
