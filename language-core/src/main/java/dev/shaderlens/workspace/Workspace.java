package dev.shaderlens.workspace;

import dev.shaderlens.model.Language;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Memo;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The files that an editor has open, over those on disk, and the programs in them. Programs are
 * made when they are asked for, and again only if a file that they read has changed. One thread at
 * a time may use this.
 */
public final class Workspace implements Reader {
  private record Document(SourceFile file, @Nullable Language language) {}

  /** A file's programs, and the version of each other file that was read for them. */
  private record Built(
      SourceFile file, List<Program> programs, Map<Path, Optional<SourceFile>> inputs) {}

  private final Disk disk = new Disk();
  private final Map<URI, Document> open = new HashMap<>();
  private final Map<Path, URI> openPaths = new HashMap<>();
  private final Map<URI, Built> built = new HashMap<>();

  /** For files that are not open, kept only while there is memory to spare. */
  private final Map<URI, SoftReference<Built>> builtOnce = new HashMap<>();

  /** Opens a file. Its extension tells its language, or else the editor's id for it. */
  public void open(URI uri, String languageId, String text) {
    String name = SourceFile.nameOf(uri);
    Optional<Language> language =
        Assembler.canRead(name) ? Languages.ofFile(name) : Languages.withId(languageId);
    open.put(uri, new Document(new SourceFile(uri, Lines.of(text)), language.orElse(null)));
    SourceFile.pathOf(uri).ifPresent(path -> openPaths.put(path, uri));
  }

  public void edit(URI uri, UnaryOperator<Lines> change) {
    open.computeIfPresent(
        uri,
        (_, document) ->
            new Document(
                new SourceFile(uri, change.apply(document.file.lines())), document.language));
  }

  public void close(URI uri) {
    open.remove(uri);
    built.remove(uri);
    SourceFile.pathOf(uri).ifPresent(openPaths::remove);
  }

  public void changedOnDisk(URI uri) {
    SourceFile.pathOf(uri).ifPresent(disk::forget);
    builtOnce.remove(uri);
  }

  @Override
  public Optional<SourceFile> read(Path file) {
    Document document = open.get(openPaths.get(file));
    return document != null ? Optional.of(document.file) : disk.read(file);
  }

  /** The open files whose programs read a file, or looked for it. */
  public List<URI> dependentsOf(URI uri) {
    Path path = SourceFile.pathOf(uri).orElse(null);
    return built.entrySet().stream()
        .filter(entry -> entry.getValue().inputs.containsKey(path))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The programs written in a file: none if it has no shader or cannot be read. */
  public List<Program> programs(URI uri) {
    Document document = open.get(uri);
    if (document != null) {
      return built.compute(uri, (_, known) -> build(document, known)).programs;
    }
    SoftReference<Built> known = builtOnce.remove(uri);
    Optional<Built> fresh =
        SourceFile.pathOf(uri)
            .flatMap(disk::read)
            .map(file ->
                build(
                    new Document(file, Languages.ofFile(file.name()).orElse(null)),
                    known == null ? null : known.get()));
    fresh.ifPresent(result -> builtOnce.put(uri, new SoftReference<>(result)));
    return fresh.map(Built::programs).orElse(List.of());
  }

  private Built build(Document document, @Nullable Built known) {
    if (known != null
        && known.file.equals(document.file)
        && known.inputs.entrySet().stream().allMatch(e -> read(e.getKey()).equals(e.getValue()))) {
      return known;
    }
    Map<Path, Optional<SourceFile>> inputs = new HashMap<>();
    Reader recording =
        new Reader() {
          @Override
          public Optional<SourceFile> read(Path file) {
            return inputs.computeIfAbsent(file.toAbsolutePath().normalize(), Workspace.this::read);
          }

          @Override
          public Memo memo() {
            return disk.memo();
          }
        };
    return new Built(
        document.file,
        Assembler.assemble(
            document.file,
            document.language,
            null,
            recording,
            known == null ? List.of() : known.programs),
        inputs);
  }

  /** The open files, and the shaders under those folders that can be read. */
  public List<URI> filesUnder(Collection<URI> folders) {
    Set<URI> files = new LinkedHashSet<>(open.keySet());
    for (Path folder : folders.stream().flatMap(uri -> SourceFile.pathOf(uri).stream()).toList()) {
      try {
        SourceFiles.under(folder, name -> Languages.ofFile(name).isPresent())
            .forEach(file -> files.add(SourceFile.uriOf(file)));
      } catch (IOException _) {
        // A folder that is gone has no files.
      }
    }
    return List.copyOf(files);
  }
}
