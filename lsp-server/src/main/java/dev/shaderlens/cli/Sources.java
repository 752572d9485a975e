package dev.shaderlens.cli;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.Languages;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How commands get from paths to analysed shaders. Mix it into a command for its option. */
final class Sources {
  enum Kind {
    shader,
    colorFilter,
    blender,
    fragment,
    vertex,
    compute
  }

  @Option(
      names = "--kind",
      paramLabel = "K",
      description = "The kind of an SkSL program, if it does not say: ${COMPLETION-CANDIDATES}.")
  private @Nullable Kind kind;

  /** Files as they are, and for each folder the shaders under it. */
  static List<Path> expand(List<Path> paths) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      try {
        files.addAll(
            Files.isDirectory(path)
                ? SourceFiles.under(path, name -> Languages.ofFile(name).isPresent())
                : List.of(path));
      } catch (IOException e) {
        throw Failure.cannot("read", path, e);
      }
    }
    return List.copyOf(files);
  }

  Analysis analyze(Path file) {
    String text;
    try {
      text = SourceFiles.read(file);
    } catch (IOException e) {
      throw Failure.cannot("read", file, e);
    }
    Language.Options options =
        new Language.Options(file.toString(), kind == null ? null : kind.name());
    return languageOf(file).analyze(Lines.of(text), options, null);
  }

  static Language languageOf(Path file) {
    String known =
        Languages.ALL.stream()
            .flatMap(l -> l.extensions().stream())
            .collect(Collectors.joining(", ."));
    return Languages.ofFile(file.toString())
        .orElseThrow(
            () ->
                Failure.usage(
                    "cannot tell the language of "
                        + file
                        + ": its name must end in one of ."
                        + known));
  }
}
