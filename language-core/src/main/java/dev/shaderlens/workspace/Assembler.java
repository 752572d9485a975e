package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Language;
import dev.shaderlens.workspace.playground.Playgrounds;
import dev.shaderlens.workspace.wesl.Wesl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the programs that are written in a file. */
public final class Assembler {
  private Assembler() {}

  /** Whether a file of this name can hold programs. */
  public static boolean canRead(String name) {
    return Languages.ofFile(name).isPresent() || Host.ofFile(name).isPresent();
  }

  /**
   * One program for a shader, and any number for a file of host code.
   *
   * @param language the file's own, if it is a shader
   * @param kind an SkSL program kind that overrides all others
   * @param previous the programs of an earlier version, which save work
   */
  public static List<Program> assemble(
      SourceFile file,
      @Nullable Language language,
      @Nullable String kind,
      Reader reader,
      List<Program> previous) {
    if (file.name().equals(Configuration.FILE_NAME)) {
      return List.of(ofConfiguration(file));
    }
    List<EmbeddedShader> embedded = language == null ? EmbeddedShader.in(file) : List.of();
    if (language == null && embedded.isEmpty()) {
      return List.of();
    }
    Path path = file.path().orElse(null);
    Optional<Configuration> configuration =
        path == null ? Optional.empty() : Configuration.nearest(path, reader);
    FileSettings settings =
        path == null
            ? FileSettings.NONE
            : configuration.map(found -> found.settingsFor(path)).orElse(FileSettings.NONE);
    List<Draft> drafts =
        language != null
            ? List.of(new Draft(file, language, settings, MappedText.of(file), false))
            : embedded.stream().map(shader -> draft(file, settings, shader)).toList();
    List<Program> programs = new ArrayList<>();
    for (Draft draft : drafts) {
      draft.kind = kind == null ? draft.kind : kind;
      configuration.ifPresent(found -> found.reportMistake(draft));
      if (path != null && configuration.filter(found -> found.usesAsPrelude(path)).isPresent()) {
        draft.excuse(_ -> Assembler::expectsAWholeProgram);
      }
      Preludes.prepend(draft, reader);
      Program before = programs.size() < previous.size() ? previous.get(programs.size()) : null;
      if (!Wesl.link(draft, reader, before)) {
        Playgrounds.apply(draft, reader);
      }
      programs.add(draft.finish(before == null ? null : before.analysis()));
    }
    return List.copyOf(programs);
  }

  /** An empty program, which carries the configuration's mistake. */
  private static Program ofConfiguration(SourceFile file) {
    Draft empty =
        new Draft(
            file,
            Languages.ALL.getFirst(),
            FileSettings.NONE,
            new MappedText.Builder().build(),
            true);
    ConfigurationReader.read(file).reportMistake(empty);
    return empty.finish(null);
  }

  private static Draft draft(SourceFile file, FileSettings settings, EmbeddedShader shader) {
    Draft draft = new Draft(file, shader.language(), settings, shader.text(), true);
    draft.kind = shader.kind() == null ? draft.kind : shader.kind();
    if (shader.isPart()) {
      draft.excuse(_ ->
          diagnostic ->
              expectsAWholeProgram(diagnostic) || diagnostic.is(CommonProblem.UNKNOWN_NAME));
    }
    if (!shader.holes().isEmpty()) {
      draft.excuse(program -> new Holes(program, shader.holes())::mayCause);
    }
    return draft;
  }

  /** Whether a diagnostic is about something that another part of the program may supply. */
  static boolean expectsAWholeProgram(Diagnostic diagnostic) {
    return diagnostic.is(CommonProblem.UNUSED)
        || Set.of("missing-main", "undefined-function").contains(diagnostic.code());
  }
}
