package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.hints.InlayInfo;
import com.intellij.codeInsight.hints.InlayParameterHintsProvider;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import java.util.List;
import java.util.Set;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Inferred types, parameter names and member offsets. */
public final class ShaderInlays implements InlayParameterHintsProvider {
  @Override
  public List<InlayInfo> getParameterHints(PsiElement element) {
    return element instanceof PsiFile file
        ? Source.of(file).map(ShaderInlays::hints).orElse(List.of())
        : List.of();
  }

  private static List<InlayInfo> hints(Source source) {
    Range everything =
        new Range(
            new Position(0, 0), source.snapshot().position(source.snapshot().text().length()));
    return source
        .answer(server -> server.inlayHint(new InlayHintParams(source.id(), everything)))
        .orElse(List.of())
        .stream()
        .map(hint ->
            new InlayInfo(
                hint.getLabel().getLeft(),
                source.snapshot().offset(hint.getPosition()),
                false,
                false,
                hint.getKind() != InlayHintKind.Parameter))
        .toList();
  }

  /** The server's labels have their own colons. */
  @Override
  public String getInlayPresentation(String label) {
    return label;
  }

  @Override
  public Set<String> getDefaultBlackList() {
    return Set.of();
  }

  @Override
  public boolean isBlackListSupported() {
    return false;
  }
}
