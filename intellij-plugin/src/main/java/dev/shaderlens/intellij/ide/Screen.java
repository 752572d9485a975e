package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.daemon.DaemonCodeAnalyzer;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.ui.Messages;
import com.intellij.psi.PsiFile;
import java.util.function.Consumer;

/** What the service does in the IDE's windows. Both run on the UI thread. */
record Screen(Consumer<String> complain, Consumer<PsiFile> highlightAgain) {
  static Screen of(Project project) {
    return new Screen(
        message -> Messages.showErrorDialog(project, Html.of(message), "Shaderlens"),
        file -> DaemonCodeAnalyzer.getInstance(project).restart(file));
  }
}
