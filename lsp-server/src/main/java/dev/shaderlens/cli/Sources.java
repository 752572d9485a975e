package dev.shaderlens.cli;

import dev.shaderlens.model.Language;
import dev.shaderlens.workspace.Assembler;
import dev.shaderlens.workspace.Configuration;
import dev.shaderlens.workspace.Disk;
import dev.shaderlens.workspace.Languages;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How commands get from paths to programs. Mix it into a command for its option. */
final class Sources {
  /** The values of {@code --kind}. */
  static final class Kinds implements Iterable<String>, ITypeConverter<String> {
    @Override
    public Iterator<String> iterator() {
      return Languages.kinds().iterator();
    }

    @Override
    public String convert(String given) {
      return Languages.kinds().stream()
          .filter(given::equalsIgnoreCase)
          .findFirst()
          .orElseThrow(() -> new TypeConversionException("expected one of " + Languages.kinds()));
    }
  }

  @Option(
      names = "--kind",
      paramLabel = "K",
      converter = Kinds.class,
      completionCandidates = Kinds.class,
      description = "The kind of program, if it does not say: ${COMPLETION-CANDIDATES}.")
  private @Nullable String kind;

  private final Disk disk = new Disk();

  /** Files as they are, and for each folder the shaders under it. */
  static List<Path> expand(List<Path> paths) {
    return expand(paths, name -> Languages.ofFile(name).isPresent());
  }

  static List<Path> expand(List<Path> paths, Predicate<String> wanted) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      try {
        files.addAll(Files.isDirectory(path) ? SourceFiles.under(path, wanted) : List.of(path));
      } catch (IOException e) {
        throw Failure.cannot("read", path, e);
      }
    }
    return List.copyOf(files);
  }

  /** A shader's program, or the programs in a file of host code. */
  List<Program> programs(Path file) {
    SourceFile source;
    try {
      source = Disk.load(file);
    } catch (IOException e) {
      throw Failure.cannot("read", file, e);
    }
    boolean holdsNoShaderItself =
        source.name().equals(Configuration.FILE_NAME)
            || (Assembler.canRead(source.name()) && Languages.ofFile(source.name()).isEmpty());
    return Assembler.assemble(
        source, holdsNoShaderItself ? null : languageOf(file), kind, disk, List.of());
  }

  /** The program to compile or run: of several in a file, the first that has an entry point. */
  Program program(Path file) {
    return Program.principal(programs(file))
        .orElseThrow(() -> Failure.usage("there is no shader in " + file));
  }

  static Language languageOf(Path file) {
    return Languages.ofFile(file.toString())
        .orElseThrow(() -> {
          String known =
              Languages.ALL.stream()
                  .flatMap(l -> l.extensions().stream())
                  .collect(Collectors.joining(", ."));
          return Failure.usage(
              "cannot tell the language of " + file + ": its name must end in one of ." + known);
        });
  }
}
