package dev.shaderlens.workspace;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Lines;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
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
 * The files that an editor has open, over those on disk, and the programs in them. A file is
 * analysed when it is asked about, from its last analysis. One thread at a time may use this.
 */
public final class Workspace {
  private static final class Document {
    final Language language;
    SourceFile file;
    @Nullable Analysis analysis;
    boolean stale = true;

    Document(Language language, SourceFile file) {
      this.language = language;
      this.file = file;
    }
  }

  /** A file as it was on disk at some time. */
  private record Saved(FileTime modified, Document document) {}

  private final Map<URI, Document> open = new HashMap<>();

  /** Files that are not open are kept only while there is memory to spare. */
  private final Map<URI, SoftReference<Saved>> saved = new HashMap<>();

  /** The one URI by which a file is known. */
  public static URI uriOf(Path file) {
    return file.toAbsolutePath().normalize().toUri();
  }

  /** Opens a file. Its extension tells its language, or else the editor's id for it. */
  public void open(URI uri, String languageId, String text) {
    Languages.ofFile(nameOf(uri))
        .or(() -> Languages.withId(languageId))
        .ifPresent(
            language -> open.put(uri, new Document(language, new SourceFile(uri, Lines.of(text)))));
  }

  public void edit(URI uri, UnaryOperator<Lines> change) {
    Document document = open.get(uri);
    if (document != null) {
      document.file = new SourceFile(uri, change.apply(document.file.lines()));
      document.stale = true;
    }
  }

  public void close(URI uri) {
    open.remove(uri);
  }

  /** The programs written in a file: none if it is not a shader or cannot be read. */
  public List<Program> programs(URI uri) {
    Document document = open.containsKey(uri) ? open.get(uri) : fromDisk(uri);
    if (document == null) {
      return List.of();
    }
    Analysis analysis = document.analysis;
    if (analysis == null || document.stale) {
      analysis =
          document.language.analyze(
              document.file.lines(), new Language.Options(nameOf(uri), null), analysis);
      document.analysis = analysis;
      document.stale = false;
    }
    return List.of(new Program(analysis, document.file));
  }

  public void changedOnDisk(URI uri) {
    saved.remove(uri);
  }

  /** The open files, and the shaders under those folders that can be read. */
  public List<URI> filesUnder(Collection<URI> folders) {
    Set<URI> files = new LinkedHashSet<>(open.keySet());
    for (URI folder : folders) {
      try {
        SourceFiles.under(pathOf(folder), name -> Languages.ofFile(name).isPresent())
            .forEach(file -> files.add(uriOf(file)));
      } catch (IOException _) {
        // A folder that is gone has no files.
      }
    }
    return List.copyOf(files);
  }

  private @Nullable Document fromDisk(URI uri) {
    try {
      FileTime modified = Files.getLastModifiedTime(pathOf(uri));
      Saved known = saved.containsKey(uri) ? saved.get(uri).get() : null;
      Optional<Language> language = Languages.ofFile(nameOf(uri));
      if (language.isPresent() && (known == null || !known.modified.equals(modified))) {
        known =
            new Saved(
                modified,
                new Document(
                    language.get(), new SourceFile(uri, Lines.of(SourceFiles.read(pathOf(uri))))));
        saved.put(uri, new SoftReference<>(known));
      }
      return known == null ? null : known.document;
    } catch (IOException _) {
      saved.remove(uri);
      return null;
    }
  }

  private static Path pathOf(URI uri) throws IOException {
    try {
      return Path.of(uri);
    } catch (IllegalArgumentException | FileSystemNotFoundException notLocal) {
      throw new IOException(notLocal);
    }
  }

  private static String nameOf(URI uri) {
    return uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
  }
}
