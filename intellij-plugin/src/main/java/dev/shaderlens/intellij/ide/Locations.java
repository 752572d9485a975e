package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Document;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.util.TextRange;
import com.intellij.openapi.vfs.StandardFileSystems;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.vfs.VirtualFileSystem;
import dev.shaderlens.intellij.server.Snapshot;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** Between the server's URIs and ranges, and the IDE's files and offsets. */
final class Locations {
  private Locations() {}

  static boolean isLocal(VirtualFileSystem system) {
    return system.getProtocol().equals(StandardFileSystems.FILE_PROTOCOL);
  }

  static String uri(String path) {
    return new File(path).toURI().toASCIIString();
  }

  static Optional<VirtualFile> file(String uri) {
    return Optional.of(URI.create(uri))
        .filter(parsed -> StandardFileSystems.FILE_PROTOCOL.equals(parsed.getScheme()))
        .map(parsed ->
            StandardFileSystems.local()
                .findFileByPath(Path.of(parsed).toString().replace(File.separatorChar, '/')));
  }

  static Optional<Document> document(String uri) {
    return file(uri).map(FileDocumentManager.getInstance()::getDocument);
  }

  static TextRange range(Snapshot text, Range range) {
    return new TextRange(text.offset(range.getStart()), text.offset(range.getEnd()));
  }

  static String name(String uri) {
    String path = URI.create(uri).getSchemeSpecificPart();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Such as {@code a.wgsl:7}. */
  static String label(Location location) {
    return name(location.getUri()) + ":" + (location.getRange().getStart().getLine() + 1);
  }
}
