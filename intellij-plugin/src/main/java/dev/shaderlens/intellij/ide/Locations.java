package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Document;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.StandardFileSystems;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.vfs.VirtualFileSystem;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Between the server's URIs and the IDE's files. */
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
        .map(
            parsed ->
                StandardFileSystems.local()
                    .findFileByPath(Path.of(parsed).toString().replace(File.separatorChar, '/')));
  }

  static Optional<Document> document(String uri) {
    return file(uri).map(FileDocumentManager.getInstance()::getDocument);
  }

  static void reveal(Project project, String uri, Position position) {
    Target.at(project, uri, new Range(position, position))
        .ifPresent(target -> target.navigate(true));
  }
}
