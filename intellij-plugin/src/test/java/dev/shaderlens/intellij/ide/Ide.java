package dev.shaderlens.intellij.ide;

import static dev.shaderlens.intellij.server.Built.eventually;
import static dev.shaderlens.intellij.server.Built.onUi;

import com.intellij.codeInsight.daemon.impl.AnnotationHolderImpl;
import com.intellij.core.CoreApplicationEnvironment;
import com.intellij.core.CoreProjectEnvironment;
import com.intellij.lang.annotation.Annotation;
import com.intellij.lang.annotation.AnnotationSession;
import com.intellij.lang.annotation.HighlightSeverity;
import com.intellij.mock.MockApplication;
import com.intellij.mock.MockProject;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.TransactionGuard;
import com.intellij.openapi.application.TransactionGuardImpl;
import com.intellij.openapi.command.WriteCommandAction;
import com.intellij.openapi.editor.CaretModel;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.editor.EditorSettings;
import com.intellij.openapi.editor.SelectionModel;
import com.intellij.openapi.editor.impl.DocumentWriteAccessGuard;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Condition;
import com.intellij.openapi.util.Disposer;
import com.intellij.openapi.util.TextRange;
import com.intellij.openapi.util.io.FileUtil;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiManager;
import dev.shaderlens.intellij.server.Built;
import dev.shaderlens.intellij.server.Installation;
import dev.shaderlens.intellij.syntax.ShaderFileType;
import dev.shaderlens.intellij.syntax.ShaderParserDefinition;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A project on the platform's own headless core, with real files, documents and PSI. What that core
 * lacks is a screen, so interfaces such as the editor are proxies that answer from a table. As an
 * extension, it gives a test class one project, with the built server.
 */
public final class Ide implements BeforeAllCallback, AfterAllCallback, AutoCloseable {
  private static final CoreApplicationEnvironment PLATFORM = startPlatform();

  final List<PsiFile> highlightedAgain = new CopyOnWriteArrayList<>();

  private final BlockingQueue<String> complaints = new LinkedBlockingQueue<>();
  private final Disposable lifetime = Disposer.newDisposable();
  private final MockProject project = new CoreProjectEnvironment(lifetime, PLATFORM).getProject();
  private Path folder;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    Path made = Files.createTempDirectory("shaderlens");
    Disposer.register(lifetime, () -> FileUtil.delete(made.toFile()));
    start(made, Built.server(made.resolve("server")));
  }

  @Override
  public void afterAll(ExtensionContext context) {
    close();
  }

  void start(Path files, Installation installation) {
    folder = files;
    ShaderService service =
        new ShaderService(
            project, () -> installation, new Screen(complaints::add, highlightedAgain::add));
    project.registerService(ShaderService.class, service);
    Disposer.register(lifetime, service);
  }

  Project project() {
    return project;
  }

  String nextComplaint() throws Exception {
    eventually("the user is told", () -> !complaints.isEmpty());
    return complaints.remove();
  }

  public static CoreApplicationEnvironment platform() {
    return PLATFORM;
  }

  private static CoreApplicationEnvironment startPlatform() {
    CoreApplicationEnvironment platform =
        new CoreApplicationEnvironment(Disposer.newDisposable()) {
          @Override
          protected MockApplication createApplication(Disposable parent) {
            return new MockApplication(parent) {
              @Override
              public void invokeLater(Runnable work, Condition<?> expired) {
                SwingUtilities.invokeLater(() -> {
                  if (!expired.value(null)) {
                    work.run();
                  }
                });
              }
            };
          }
        };
    platform.registerApplicationService(TransactionGuard.class, new TransactionGuardImpl());
    CoreApplicationEnvironment.registerApplicationExtensionPoint(
        DocumentWriteAccessGuard.EP_NAME, DocumentWriteAccessGuard.class);
    platform.registerFileType(ShaderFileType.WGSL, "wgsl");
    platform.registerFileType(ShaderFileType.WGSL, "wesl");
    platform.registerFileType(ShaderFileType.SKSL, "sksl");
    // There is no Kotlin or Java here, and the adapters read nothing of a host file but its text.
    platform.registerFileType(ShaderFileType.SKSL, "kt");
    platform.registerFileType(ShaderFileType.SKSL, "java");
    platform.registerParserDefinition(new ShaderParserDefinition.Wgsl());
    platform.registerParserDefinition(new ShaderParserDefinition.Sksl());
    return platform;
  }

  /** An open file. {@code caret} is where its text had a {@code |}. */
  record Open(PsiFile file, Document document, int caret) {
    Editor editor() {
      return answering(
          Editor.class,
          Map.of(
              "getDocument",
              document,
              "getCaretModel",
              answering(CaretModel.class, Map.of("getOffset", caret)),
              "getSelectionModel",
              answering(
                  SelectionModel.class,
                  Map.of("getSelectionStart", caret, "getSelectionEnd", caret)),
              "getSettings",
              answering(
                  EditorSettings.class, Map.of("getTabSize", 2, "isUseTabCharacter", false))));
    }

    Source source() {
      return Source.of(file).orElseThrow();
    }

    /**
     * Read on the thread that edits. The headless core has no read lock, so a read beside an edit
     * could leave the old text in the document's cache for good.
     */
    String text() throws Exception {
      return onUi(document::getText);
    }

    Position position() {
      return source().position(file, caret);
    }

    /** Call it on the UI thread. */
    void type(String typed) {
      WriteCommandAction.runWriteCommandAction(
          file.getProject(), () -> document.insertString(caret, typed));
    }

    @SuppressWarnings("deprecation")
    List<Annotation> annotations() {
      ShaderAnnotator annotator = new ShaderAnnotator();
      AnnotationHolderImpl holder = new AnnotationHolderImpl(new AnnotationSession(file), false);
      holder.applyExternalAnnotatorWithContext(
          file,
          annotator,
          annotator.doAnnotate(annotator.collectInformation(file, editor(), true)));
      return holder;
    }

    List<Annotation> errors() {
      return annotations().stream()
          .filter(each -> each.getSeverity().equals(HighlightSeverity.ERROR))
          .toList();
    }

    String text(TextRange range) {
      return document.getText(range);
    }
  }

  Open open(Sample sample, String old, String replacement) throws IOException {
    return open(sample.name, sample.text.replace(old, replacement));
  }

  /** In a folder of its own. */
  Open open(String name, String marked) throws IOException {
    return open(Files.createTempDirectory(folder, "with space").resolve(name), marked);
  }

  Open beside(Open other, String name, String marked) throws IOException {
    return open(Path.of(other.file().getVirtualFile().getPath()).resolveSibling(name), marked);
  }

  private Open open(Path path, String marked) throws IOException {
    Files.writeString(path, marked.replace("|", ""));
    PsiFile file =
        PsiManager.getInstance(project)
            .findFile(PLATFORM.getLocalFileSystem().findFileByNioFile(path));
    return new Open(file, file.getViewProvider().getDocument(), marked.indexOf('|'));
  }

  static <T> T answering(Class<T> type, Map<String, Object> answers) {
    return answering(type, answers, new HashMap<>());
  }

  /** {@code calls} gets the last arguments of each method. */
  static <T> T answering(Class<T> type, Map<String, Object> answers, Map<String, Object[]> calls) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              calls.put(method.getName(), arguments);
              return answers.get(method.getName());
            }));
  }

  @Override
  public void close() {
    Disposer.dispose(lifetime);
  }
}
