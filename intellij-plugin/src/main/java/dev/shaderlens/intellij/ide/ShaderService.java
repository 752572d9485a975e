package dev.shaderlens.intellij.ide;

import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.application.PathManager;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.editor.event.DocumentEvent;
import com.intellij.openapi.editor.event.DocumentListener;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Disposer;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.vfs.VirtualFileManager;
import com.intellij.openapi.vfs.newvfs.BulkFileListener;
import com.intellij.openapi.vfs.newvfs.events.VFileEvent;
import com.intellij.openapi.vfs.newvfs.events.VFileMoveEvent;
import com.intellij.openapi.vfs.newvfs.events.VFilePropertyChangeEvent;
import com.intellij.psi.PsiManager;
import dev.shaderlens.intellij.server.Installation;
import dev.shaderlens.intellij.server.ShaderServer;
import dev.shaderlens.intellij.server.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;

/** A project's server, kept in step with the documents that it has been asked about. */
public final class ShaderService implements Disposable {
  final ShaderServer server;

  private final Project project;
  private final Screen screen;
  private final Map<VirtualFile, Follower> followers = new ConcurrentHashMap<>();

  public ShaderService(Project project) {
    this(
        project,
        () -> Installation.onThisComputer(serverFolder(), ShaderSettings.javaHome()),
        Screen.of(project));
  }

  ShaderService(Project project, Supplier<Installation> installation, Screen screen) {
    this.project = project;
    this.screen = screen;
    String root = project.getBasePath();
    server =
        new ShaderServer(installation, root == null ? null : Path.of(root), this::highlightAgain);
    project
        .getMessageBus()
        .connect(this)
        .subscribe(
            VirtualFileManager.VFS_CHANGES,
            new BulkFileListener() {
              @Override
              public void after(List<? extends VFileEvent> events) {
                changedOnDisk(events);
              }
            });
  }

  static ShaderService of(Project project) {
    return project.getService(ShaderService.class);
  }

  /** Not at all, if the project closes first. */
  static void onUiThread(Project project, Runnable work) {
    ApplicationManager.getApplication().invokeLater(work, project.getDisposed());
  }

  /** Tells the user why a command did nothing. Call it on the UI thread. */
  void complain(String message) {
    screen.complain().accept(message);
  }

  private static Path serverFolder() {
    return Path.of(Objects.requireNonNull(PathManager.getJarPathForClass(ShaderService.class)))
        .resolve("../../server")
        .normalize();
  }

  /** The document's text now. From here on, the server hears of each change. */
  Snapshot follow(VirtualFile file, Document document) {
    String uri =
        followers.computeIfAbsent(
                file, unknown -> new Follower(Locations.uri(file.getPath()), document))
            .uri;
    return new Snapshot(uri, document.getImmutableCharSequence());
  }

  /** The server goes back to reading the file from disk. */
  void release(VirtualFile file) {
    Follower follower = followers.remove(file);
    if (follower != null) {
      Disposer.dispose(follower);
      server.closed(follower.uri);
    }
  }

  private void changedOnDisk(List<? extends VFileEvent> events) {
    followers.forEach((file, follower) -> {
      if (!file.isValid() || !Locations.uri(file.getPath()).equals(follower.uri)) {
        release(file);
      }
    });
    List<FileEvent> changes =
        events.stream()
            .filter(event -> Locations.isLocal(event.getFileSystem()))
            .flatMap(ShaderService::paths)
            .filter(ShaderFiles::isReadFromDisk)
            .map(path -> new FileEvent(Locations.uri(path), FileChangeType.Changed))
            .toList();
    if (!changes.isEmpty()) {
      server.changedOnDisk(changes);
    }
  }

  private static Stream<String> paths(VFileEvent event) {
    return switch (event) {
      case VFileMoveEvent move -> Stream.of(move.getOldPath(), move.getNewPath());
      case VFilePropertyChangeEvent change -> Stream.of(change.getOldPath(), change.getNewPath());
      default -> Stream.of(event.getPath());
    };
  }

  /** Settings and included files change what is wrong in text that has not changed. */
  private void highlightAgain() {
    onUiThread(
        project,
        () ->
            followers.keySet().stream()
                .filter(VirtualFile::isValid)
                .map(PsiManager.getInstance(project)::findFile)
                .filter(Objects::nonNull)
                .forEach(screen.highlightAgain()));
  }

  @Override
  public void dispose() {
    server.close();
  }

  private final class Follower implements DocumentListener, Disposable {
    final String uri;

    /** Held, because the IDE drops a document that nobody holds, and its listeners with it. */
    private final Document document;

    Follower(String uri, Document document) {
      this.uri = uri;
      this.document = document;
      Disposer.register(ShaderService.this, this);
      document.addDocumentListener(this, this);
    }

    @Override
    public void documentChanged(DocumentEvent event) {
      server.changed(new Snapshot(uri, document.getImmutableCharSequence()));
    }

    @Override
    public void dispose() {}
  }
}
