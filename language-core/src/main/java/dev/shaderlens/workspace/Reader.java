package dev.shaderlens.workspace;

import dev.shaderlens.text.Memo;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the other files of a program come from. A program is made again when one that it read
 * changes.
 */
public interface Reader {
  /** Nothing if the file is missing or is not readable text. */
  Optional<SourceFile> read(Path file);

  /** What is known already about the files that this reads. */
  default Memo memo() {
    return new Memo();
  }
}
