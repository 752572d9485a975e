package dev.shaderlens.cli;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.host.ComputeShader;
import dev.shaderlens.host.Job;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = "Dispatches a compute shader on the CPU, and prints its buffers as JSON.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private Sources sources;
  @Mixin private Pipelines pipelines;
  @Mixin private TimeLimit limit;

  @Parameters(paramLabel = "FILE", arity = "0..1")
  private @Nullable Path file;

  @Option(
      names = "--workgroups",
      paramLabel = "X,Y,Z",
      split = ",",
      hideParamSyntax = true,
      defaultValue = "1",
      description = "Default: 1,1,1.")
  private List<Integer> workgroups;

  @Option(
      names = "--buffer",
      paramLabel = "NAME=VALUES.json",
      description = "What a buffer starts as: a JSON file, or JSON itself.")
  private Map<String, String> buffers = new LinkedHashMap<>();

  @Option(
      names = "--jobs",
      paramLabel = "FILE.jsonl",
      description = "Runs one dispatch for each line, with buffers in base64.")
  private @Nullable Path jobs;

  @Override
  public Integer call() {
    if (jobs != null && file == null) {
      return runJobs(jobs);
    }
    if (jobs != null || file == null) {
      throw Failure.usage("give either a shader or --jobs FILE.jsonl");
    }
    Program program = sources.program(file).toRun(pipelines.constants());
    Analysis analysis = program.analysis();
    Map<String, JsonElement> given = new LinkedHashMap<>();
    buffers.forEach((name, values) -> given.put(name, json(values)));
    return Pipelines.attempt(
        file,
        program,
        spec.commandLine().getErr(),
        () -> {
          ComputeShader shader =
              new ComputeShader(
                  ShaderCompiler.lower(analysis, pipelines.options(pipelines.constants(program))));
          JsonObject results =
              shader.run(new Emulator(), given, Job.threeAxes(workgroups, 0), limit.control());
          spec.commandLine()
              .getOut()
              .println(
                  results.entrySet().stream()
                      .map(each ->
                          "\n  " + new Gson().toJson(each.getKey()) + ": " + each.getValue())
                      .collect(Collectors.joining(",", "{", "\n}")));
        });
  }

  private int runJobs(Path path) {
    Emulator emulator = new Emulator();
    int status = Main.SUCCESS;
    try (BufferedReader lines = Files.newBufferedReader(path)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank()) {
          JsonObject answer =
              Job.answer(line.replaceFirst("^\uFEFF", ""), emulator, limit.control());
          spec.commandLine().getOut().println(answer);
          status = answer.has("error") ? Main.SHADER_FAILED : status;
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("read", path, e);
    }
    return status;
  }

  private static JsonElement json(String values) {
    boolean inline = values.startsWith("[") || values.startsWith("{");
    try {
      return JsonParser.parseString(inline ? values : SourceFiles.read(Path.of(values)));
    } catch (IOException e) {
      throw Failure.cannot("read", Path.of(values), e);
    } catch (JsonParseException e) {
      throw Failure.usage(values + " is not JSON: " + Job.reason(e));
    }
  }
}
