package dev.shaderlens.live;

import dev.shaderlens.workspace.Program;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a preview shows.
 *
 * @param index which of the file's programs, which holds still while they are edited; by default
 *     the principal one
 * @param entry the entry point to start with
 */
public record Subject(URI file, @Nullable Integer index, @Nullable String entry) {
  Optional<Program> among(List<Program> programs) {
    return index == null
        ? Program.principal(programs)
        : programs.stream().skip(index).findFirst().map(program -> program.toRun(Map.of()));
  }
}
