package dev.shaderlens.intellij.ide;

import com.intellij.model.Pointer;
import com.intellij.platform.backend.documentation.DocumentationResult;
import com.intellij.platform.backend.documentation.DocumentationTarget;
import com.intellij.platform.backend.documentation.DocumentationTargetProvider;
import com.intellij.platform.backend.presentation.TargetPresentation;
import com.intellij.psi.PsiFile;
import java.util.List;
import org.eclipse.lsp4j.HoverParams;

/** Hover, and Quick Documentation. */
public final class ShaderDocumentation implements DocumentationTargetProvider {
  record Page(String title, String html) implements DocumentationTarget {
    @Override
    public Pointer<Page> createPointer() {
      return Pointer.hardPointer(this);
    }

    @Override
    public TargetPresentation computePresentation() {
      return TargetPresentation.builder(title).presentation();
    }

    @Override
    public DocumentationResult computeDocumentation() {
      return DocumentationResult.documentation(html);
    }
  }

  @Override
  public List<? extends DocumentationTarget> documentationTargets(PsiFile file, int offset) {
    return Source.of(file)
        .flatMap(source ->
            source.answer(server ->
                server.hover(new HoverParams(source.id(), source.position(file, offset)))))
        .map(hover ->
            new Page(file.getName(), Html.ofMarkdown(hover.getContents().getRight().getValue())))
        .stream()
        .toList();
  }
}
