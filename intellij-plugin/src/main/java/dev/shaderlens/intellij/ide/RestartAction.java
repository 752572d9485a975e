package dev.shaderlens.intellij.ide;

import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.project.DumbAware;
import java.util.Optional;

/** Starts the project's server afresh. */
public final class RestartAction extends AnAction implements DumbAware {
  @Override
  public void actionPerformed(AnActionEvent event) {
    Optional.ofNullable(event.getData(ShaderAction.PROJECT))
        .ifPresent(project -> ShaderService.of(project).server.restart());
  }
}
