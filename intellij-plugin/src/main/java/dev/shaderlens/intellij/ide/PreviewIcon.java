package dev.shaderlens.intellij.ide;

import com.google.gson.JsonElement;
import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.editor.markup.GutterIconRenderer;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.util.IconLoader;
import com.intellij.openapi.vfs.VirtualFile;
import java.util.Objects;
import javax.swing.Icon;
import org.eclipse.lsp4j.CodeLens;
import org.jspecify.annotations.Nullable;

/** The icon in the gutter beside an entry point. */
final class PreviewIcon extends GutterIconRenderer implements DumbAware {
  private final VirtualFile file;
  private final String entry;
  private final int offset;

  PreviewIcon(Source source, CodeLens lens) {
    file = source.file();
    entry = ((JsonElement) lens.getCommand().getArguments().get(1)).getAsString();
    offset = source.snapshot().offset(lens.getRange().getStart());
  }

  @Override
  public Icon getIcon() {
    return IconLoader.getIcon("/icons/preview.svg", PreviewIcon.class);
  }

  @Override
  public String getTooltipText() {
    return "Preview " + entry;
  }

  @Override
  public boolean isNavigateAction() {
    return true;
  }

  @Override
  public AnAction getClickAction() {
    return new ShaderAction() {
      @Override
      void perform(Source source, Editor editor) {
        DockedPreview.open(source, offset, entry);
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PreviewIcon icon
        && icon.file.equals(file)
        && icon.entry.equals(entry)
        && icon.offset == offset;
  }

  @Override
  public int hashCode() {
    return Objects.hash(file, entry, offset);
  }
}
