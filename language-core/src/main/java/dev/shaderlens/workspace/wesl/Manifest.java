package dev.shaderlens.workspace.wesl;

import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A TOML file, read leniently: a value of the wrong type is a value that is absent. */
record Manifest(SourceFile file, Path folder, TomlParseResult toml) {
  static Optional<Manifest> read(Path folder, String name, Reader reader) {
    return reader
        .read(folder.resolve(name))
        .map(file ->
            reader
                .memo()
                .latest(
                    file.uri(),
                    file,
                    () -> new Manifest(file, folder, Toml.parse(file.lines().text()))));
  }

  Optional<String> text(String... key) {
    return value(String.class, key);
  }

  Optional<Path> path(String... key) {
    return text(key).flatMap(this::resolve);
  }

  Optional<Path> resolve(String relative) {
    try {
      return Optional.of(folder.resolve(relative).normalize());
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  Set<String> keys(String... key) {
    return value(TomlTable.class, key).map(TomlTable::keySet).orElse(Set.of());
  }

  <T> Stream<T> elements(Class<T> type, String... key) {
    return value(TomlArray.class, key).stream()
        .flatMap(array -> array.toList().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }

  /** The first syntax error, at its line. */
  Optional<Mistake> mistake() {
    return toml.errors().stream()
        .findFirst()
        .map(error -> {
          int line = Math.clamp(error.position().line() - 1, 0, file.lines().count() - 1);
          return new Mistake(
              new Origin(file, file.lines().span(line)),
              place -> WeslProblem.INVALID_MANIFEST.at(place, error.getMessage() + "."));
        });
  }

  private <T> Optional<T> value(Class<T> type, String... key) {
    Object value = toml;
    for (String part : key) {
      value = value instanceof TomlTable table ? table.get(List.of(part)) : null;
    }
    return Optional.ofNullable(value).filter(type::isInstance).map(type::cast);
  }
}
