package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.CommonProblem;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Files that the host places before a shader. */
final class Preludes {

  private Preludes() {}

  /** A file that is itself among its preludes gets only those before it. */
  static void prepend(Draft draft, Reader reader) {
    if (draft.settings.preludes().isEmpty()) {
      return;
    }
    MappedText.Builder joined = new MappedText.Builder();
    Set<Path> seen = new HashSet<>();
    for (FileSettings.Prelude prelude : draft.settings.preludes()) {
      if (draft.file.path().equals(Optional.of(prelude.path()))) {
        break;
      }
      boolean otherLanguage =
          Languages.ofFile(prelude.path().toString())
              .filter(l -> !l.equals(draft.language))
              .isPresent();
      if (!otherLanguage && seen.add(prelude.path())) {
        Optional<SourceFile> found = reader.read(prelude.path());
        found.ifPresent(file -> joined.copy(MappedText.of(file)).add("\n", null));
        if (found.isEmpty()) {
          draft.report(
              WorkspaceProblem.MISSING_PRELUDE.at(
                  draft.place(prelude.named()), prelude.path().getFileName()));
          draft.excuse(_ -> diagnostic -> diagnostic.is(CommonProblem.UNKNOWN_NAME));
        }
      }
    }
    draft.text = joined.copy(draft.text).build();
  }
}
