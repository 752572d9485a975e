package dev.shaderlens.intellij.ide;

import com.intellij.lang.parameterInfo.CreateParameterInfoContext;
import com.intellij.lang.parameterInfo.ParameterInfoContext;
import com.intellij.lang.parameterInfo.ParameterInfoHandler;
import com.intellij.lang.parameterInfo.ParameterInfoUIContext;
import com.intellij.lang.parameterInfo.UpdateParameterInfoContext;
import com.intellij.openapi.project.DumbAware;
import com.intellij.psi.PsiFile;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.jspecify.annotations.Nullable;

/** Parameter Info: the overloads that the call at the caret still allows. */
public final class ShaderParameters
    implements ParameterInfoHandler<PsiFile, SignatureInformation>, DumbAware {
  @Override
  public @Nullable PsiFile findElementForParameterInfo(CreateParameterInfoContext context) {
    Optional<SignatureHelp> help = help(context);
    help.ifPresent(found -> context.setItemsToShow(found.getSignatures().toArray()));
    return help.isPresent() ? context.getFile() : null;
  }

  @Override
  public void showParameterInfo(PsiFile file, CreateParameterInfoContext context) {
    context.showHint(file, context.getOffset(), this);
  }

  /**
   * Does the updating too, because only this step is sure to run in the background. The pop-up
   * closes once the caret is in another function's call.
   */
  @Override
  public @Nullable PsiFile findElementForUpdatingParameterInfo(UpdateParameterInfoContext context) {
    List<Object> shown = Arrays.asList(context.getObjectsToView());
    Optional<SignatureHelp> help =
        help(context).filter(found -> !Collections.disjoint(shown, found.getSignatures()));
    help.ifPresent(found -> context.setCurrentParameter(found.getActiveParameter()));
    return help.isPresent() ? context.getFile() : null;
  }

  @Override
  public void updateParameterInfo(PsiFile file, UpdateParameterInfoContext context) {
    context.setParameterOwner(file);
  }

  @Override
  public void updateUI(SignatureInformation signature, ParameterInfoUIContext context) {
    int index = context.getCurrentParameterIndex();
    var current =
        index >= 0 && index < signature.getParameters().size()
            ? signature.getParameters().get(index).getLabel().getRight()
            : null;
    context.setupUIComponentPresentation(
        signature.getLabel(),
        current == null ? -1 : current.getFirst(),
        current == null ? -1 : current.getSecond(),
        false,
        false,
        false,
        context.getDefaultParameterColor());
  }

  private static Optional<SignatureHelp> help(ParameterInfoContext context) {
    PsiFile file = context.getFile();
    return Source.of(file)
        .flatMap(source ->
            source.answer(server ->
                server.signatureHelp(
                    new SignatureHelpParams(
                        source.id(), source.position(file, context.getOffset())))));
  }
}
