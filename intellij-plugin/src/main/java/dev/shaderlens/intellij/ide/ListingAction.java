package dev.shaderlens.intellij.ide;

import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.testFramework.LightVirtualFile;
import dev.shaderlens.intellij.server.Protocol;
import java.util.concurrent.CompletableFuture;

/** Shows what a shader compiles to, in an editor that is read-only. */
public abstract class ListingAction extends ShaderAction {
  public static final class Spirv extends ListingAction {
    public Spirv() {
      super("spirv-text", ".spvasm");
    }
  }

  public static final class Hlsl extends ListingAction {
    public Hlsl() {
      super("hlsl", ".hlsl");
    }
  }

  private final String target;
  private final String extension;

  private ListingAction(String target, String extension) {
    this.target = target;
    this.extension = extension;
  }

  @Override
  void perform(Source source, Editor editor) {
    source.whenAnswered(
        listing(source),
        text -> {
          LightVirtualFile listing =
              new LightVirtualFile(source.file().getNameWithoutExtension() + extension, text);
          listing.setWritable(false);
          FileEditorManager.getInstance(source.project()).openFile(listing, true);
        });
  }

  CompletableFuture<String> listing(Source source) {
    return source
        .server()
        .ask(
            source.snapshot(),
            server -> server.listing(new Protocol.Listing(source.snapshot().uri(), target)));
  }
}
