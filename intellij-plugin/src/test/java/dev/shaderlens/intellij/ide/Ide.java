package dev.shaderlens.intellij.ide;

import static dev.shaderlens.intellij.server.Built.onUi;

import com.intellij.core.CoreApplicationEnvironment;
import com.intellij.core.CoreProjectEnvironment;
import com.intellij.mock.MockApplication;
import com.intellij.mock.MockProject;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.TransactionGuard;
import com.intellij.openapi.application.TransactionGuardImpl;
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
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiManager;
import dev.shaderlens.intellij.server.Installation;
import dev.shaderlens.intellij.syntax.ShaderFileType;
import dev.shaderlens.intellij.syntax.ShaderParserDefinition;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.swing.SwingUtilities;

/**
 * A project on the platform's own headless core, with real files, documents and PSI. What that core
 * lacks is a screen, so interfaces such as the editor are proxies that answer from a table.
 */
public final class Ide implements AutoCloseable {
  private static final CoreApplicationEnvironment PLATFORM = start();

  final Project project;

  private final Disposable lifetime = Disposer.newDisposable();
  private final Path folder;

  Ide(Path folder, Installation installation) {
    this.folder = folder;
    MockProject headless = new CoreProjectEnvironment(lifetime, PLATFORM).getProject();
    project = headless;
    ShaderService service = new ShaderService(project, () -> installation);
    headless.registerService(ShaderService.class, service);
    Disposer.register(lifetime, service);
  }

  public static CoreApplicationEnvironment platform() {
    return PLATFORM;
  }

  private static CoreApplicationEnvironment start() {
    CoreApplicationEnvironment platform =
        new CoreApplicationEnvironment(Disposer.newDisposable()) {
          @Override
          protected MockApplication createApplication(Disposable parent) {
            return new MockApplication(parent) {
              @Override
              public void invokeLater(Runnable work, Condition<?> expired) {
                SwingUtilities.invokeLater(work);
              }
            };
          }
        };
    platform.registerApplicationService(TransactionGuard.class, new TransactionGuardImpl());
    CoreApplicationEnvironment.registerApplicationExtensionPoint(
        DocumentWriteAccessGuard.EP_NAME, DocumentWriteAccessGuard.class);
    platform.registerFileType(ShaderFileType.WGSL, "wgsl");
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

    String text(TextRange range) {
      return document.getText(range);
    }
  }

  Open open(String name, String marked) throws IOException {
    Path path =
        Files.writeString(
            Files.createTempDirectory(folder, "with space").resolve(name), marked.replace("|", ""));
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
