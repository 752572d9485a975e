package dev.shaderlens.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Prints a completion script for bash or zsh: source <(shaderlens completion)")
@SuppressWarnings("NullAway.Init") // Picocli fills the field.
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine().getOut().print(AutoComplete.bash("shaderlens", spec.root().commandLine()));
  }
}
