package dev.shaderlens.workspace;

import dev.shaderlens.text.Span;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Optional;

/**
 * One {@code shaderlens.json}.
 *
 * @param rules in order; those read before a mistake still count
 */
public record Configuration(SourceFile file, List<Rule> rules, Optional<Mistake> mistake) {
  public static final String FILE_NAME = "shaderlens.json";

  record Rule(List<PathMatcher> patterns, FileSettings settings) {}

  record Mistake(Span span, String message) {}

  /** The nearest configuration in a file's folder or above it. */
  public static Optional<Configuration> nearest(Path file, Reader reader) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      Optional<SourceFile> found = reader.read(folder.resolve(FILE_NAME));
      if (found.isPresent()) {
        return found.map(ConfigurationReader::read);
      }
    }
    return Optional.empty();
  }

  /** What the paths in a configuration are relative to. */
  static Path folderOf(SourceFile file) {
    return file.path().map(Path::getParent).orElse(Path.of(""));
  }

  FileSettings settingsFor(Path shader) {
    Path relative = folderOf(file).relativize(shader);
    return rules.stream()
        .filter(rule -> rule.patterns.stream().anyMatch(pattern -> pattern.matches(relative)))
        .map(Rule::settings)
        .reduce(FileSettings.NONE, FileSettings::then);
  }

  boolean usesAsPrelude(Path shader) {
    return rules.stream()
        .flatMap(rule -> rule.settings.preludes().stream())
        .anyMatch(prelude -> prelude.path().equals(shader));
  }

  void reportMistake(Draft draft) {
    mistake.ifPresent(found ->
        draft.report(
            WorkspaceProblem.INVALID_CONFIGURATION.at(
                draft.place(new Origin(file, found.span)), found.message)));
  }
}
