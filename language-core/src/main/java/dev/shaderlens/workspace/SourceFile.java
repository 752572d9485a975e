package dev.shaderlens.workspace;

import dev.shaderlens.text.Lines;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** One version of a file's text. Two are equal only if they are the same version. */
public record SourceFile(URI uri, Lines lines) {
  /** The file's name, without its folder. */
  public String name() {
    return nameOf(uri);
  }

  /** Its path, if it is in a file system. */
  public Optional<Path> path() {
    return pathOf(uri);
  }

  /** The one URI by which a file is known. */
  public static URI uriOf(Path file) {
    return file.toAbsolutePath().normalize().toUri();
  }

  static String nameOf(URI uri) {
    String path = uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public static Optional<Path> pathOf(URI uri) {
    try {
      return "file".equalsIgnoreCase(uri.getScheme())
          ? Optional.of(Path.of(uri))
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
