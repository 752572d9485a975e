package dev.shaderlens.cli;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import java.nio.file.Path;
import java.util.Optional;

/** A program, and the path by which the user named its file. */
record Reported(Path file, Program program) {
  record Place(Path file, Lines lines, Span span) {}

  /**
   * Where a span was written. Other files are named from the working folder, if they are under it.
   */
  Optional<Place> at(Span span) {
    Path here = Path.of("").toAbsolutePath();
    return program
        .originOf(span)
        .map(origin -> {
          Path other =
              origin.file().path().filter(_ -> !origin.file().equals(program.file())).orElse(file);
          return new Place(
              other.startsWith(here) && !other.equals(file) ? here.relativize(other) : other,
              origin.file().lines(),
              origin.span());
        });
  }
}
