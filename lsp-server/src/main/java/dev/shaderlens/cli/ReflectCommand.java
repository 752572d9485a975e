package dev.shaderlens.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.shaderlens.compiler.Reflection;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.workspace.Program;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "reflect",
    description = "Prints a shader's entry points, bindings and memory layouts as JSON.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReflectCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private Sources sources;
  @Mixin private Pipelines pipelines;

  @Parameters(paramLabel = "FILE")
  private Path file;

  @Override
  public Integer call() {
    Program program = sources.program(file);
    Analysis analysis = program.analysis();
    Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    return Pipelines.attempt(
        file,
        program,
        spec.commandLine().getErr(),
        () ->
            spec.commandLine()
                .getOut()
                .println(
                    gson.toJson(
                        Reflection.of(analysis, pipelines.options(pipelines.constants(program))))));
  }
}
