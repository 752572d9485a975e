package dev.shaderlens.workspace;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Lines;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  private final Map<URI, Document> open = new HashMap<>();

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

  private static @Nullable Document fromDisk(URI uri) {
    Optional<Language> language = Languages.ofFile(nameOf(uri));
    try {
      return language.isEmpty() || !"file".equals(uri.getScheme())
          ? null
          : new Document(
              language.get(), new SourceFile(uri, Lines.of(SourceFiles.read(Path.of(uri)))));
    } catch (IOException | IllegalArgumentException _) {
      return null;
    }
  }

  private static String nameOf(URI uri) {
    return uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
  }
}
