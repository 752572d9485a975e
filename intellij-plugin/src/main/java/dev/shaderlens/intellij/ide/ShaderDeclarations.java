package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.navigation.actions.GotoDeclarationHandler;
import com.intellij.openapi.editor.Editor;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Go to Declaration. */
public final class ShaderDeclarations implements GotoDeclarationHandler {
  @Override
  public PsiElement @Nullable [] getGotoDeclarationTargets(
      @Nullable PsiElement element, int offset, Editor editor) {
    if (element == null) {
      return null;
    }
    PsiFile file = element.getContainingFile();
    return Source.of(file)
        .flatMap(source ->
            source.answer(server ->
                server.definition(
                    new DefinitionParams(source.id(), source.position(file, offset)))))
        .filter(Either::isLeft)
        .stream()
        .flatMap(found -> found.getLeft().stream())
        .flatMap(location -> Target.at(file.getProject(), location).stream())
        .toArray(PsiElement[]::new);
  }
}
