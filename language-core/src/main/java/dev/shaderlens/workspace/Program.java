package dev.shaderlens.workspace;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import java.net.URI;
import java.util.Optional;
import java.util.OptionalInt;

/** An analysed shader, and where its text came from. Editor features work on the analysis. */
public record Program(Analysis analysis, SourceFile file) {
  /** A stretch of a file. */
  public record Origin(SourceFile file, Span span) {}

  /** Where a stretch of the analysed text was written, if an author wrote it. */
  public Optional<Origin> originOf(Span span) {
    return Optional.of(new Origin(file, span));
  }

  /** The place in the analysed text of a place in a file, if it is part of this program. */
  public OptionalInt offsetOf(URI uri, int offset) {
    return uri.equals(file.uri()) ? OptionalInt.of(offset) : OptionalInt.empty();
  }
}
