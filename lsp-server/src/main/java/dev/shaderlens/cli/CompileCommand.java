package dev.shaderlens.cli;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.compiler.Target;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.workspace.Program;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "compile",
    description = "Compiles shaders to SPIR-V or HLSL, or links them to plain WGSL.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CompileCommand implements Callable<Integer> {
  /** A target of the compiler, or the program's own text. */
  private enum Format {
    SPIRV(Target.SPIRV),
    SPIRV_TEXT(Target.SPIRV_TEXT),
    HLSL(Target.HLSL),
    WGSL(null);

    private final @Nullable Target target;

    Format(@Nullable Target target) {
      this.target = target;
    }

    String extension() {
      return target == null ? "wgsl" : target.extension();
    }

    @Override
    public String toString() {
      return target == null ? "wgsl" : target.toString();
    }
  }

  private record Outcome(int status, String messages) {}

  @Spec private CommandSpec spec;
  @Mixin private Sources sources;
  @Mixin private Pipelines pipelines;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search.")
  private List<Path> paths;

  @Option(
      names = "--target",
      defaultValue = "spirv",
      description = "One of ${COMPLETION-CANDIDATES}.")
  private Format format;

  @Option(
      names = {"-g", "--debug"},
      description = "Puts names and source lines into the SPIR-V. Its text always has them.")
  private boolean debug;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where the one result goes. Text is printed without it.")
  private @Nullable Path output;

  @Option(
      names = "--out-dir",
      paramLabel = "DIR",
      description = "The folder for each file's result.")
  private @Nullable Path folder;

  @Override
  public Integer call() {
    List<Path> files = Sources.expand(paths);
    if (output != null && folder != null) {
      throw Failure.usage("give either -o or --out-dir, not both");
    }
    if (folder == null && (files.size() != 1 || (output == null && format == Format.SPIRV))) {
      throw Failure.usage(
          files.size() == 1
              ? "say where the result goes, with -o FILE or --out-dir DIR"
              : "give --out-dir DIR, or exactly one file");
    }

    Map<Path, String> names = resultNames(files);
    Function<Path, @Nullable Path> destination =
        file ->
            folder == null ? output : folder.resolve(names.get(file) + "." + format.extension());
    for (Path file : files) {
      Path result = destination.apply(file);
      if (result != null
          && result.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
        throw Failure.usage("the result would replace " + file);
      }
    }
    PrintWriter err = spec.commandLine().getErr();
    Progress progress = new Progress(err, files.size());
    List<Integer> statuses = new ArrayList<>(List.of(Main.SUCCESS));
    files.parallelStream()
        .map(file -> compile(file, destination.apply(file), files.size() > 1))
        .forEachOrdered(outcome -> {
          if (!outcome.messages.isEmpty()) {
            progress.clear();
            err.print(outcome.messages);
          }
          progress.show(statuses.size());
          statuses.add(outcome.status);
        });
    progress.clear();
    return Collections.max(statuses);
  }

  private Outcome compile(Path file, @Nullable Path destination, boolean oneOfMany) {
    StringWriter messages = new StringWriter();
    PrintWriter err = new PrintWriter(messages);
    int status;
    try {
      Program program = sources.program(file).toRun(pipelines.constants());
      Analysis analysis = program.analysis();
      Map<String, Double> constants = pipelines.constants(program);
      status =
          Pipelines.attempt(
              file,
              program,
              err,
              () -> {
                byte[] result =
                    translate(
                        file,
                        analysis,
                        oneOfMany ? ShaderCompiler.declaredIn(analysis, constants) : constants);
                if (destination == null) {
                  spec.commandLine().getOut().print(new String(result, StandardCharsets.UTF_8));
                } else {
                  Pipelines.write(destination, result);
                }
              });
    } catch (Failure failure) {
      status = failure.report(err);
    }
    return new Outcome(status, messages.toString());
  }

  private byte[] translate(Path file, Analysis analysis, Map<String, Double> constants) {
    if (format.target != null) {
      return format.target.write(
          ShaderCompiler.lower(analysis, pipelines.options(constants)),
          String.valueOf(file.getFileName()),
          debug);
    }
    if (!analysis.language().id().equals("wgsl")) {
      throw Failure.usage("only WGSL and WESL can be linked to WGSL, and " + file + " is neither");
    }
    return Formatter.format(analysis, Formatter.Style.DEFAULT).getBytes(StandardCharsets.UTF_8);
  }

  /**
   * Each file's name without its extension. Files that would share one keep it, and then get a
   * number.
   */
  private static Map<Path, String> resultNames(List<Path> files) {
    Map<String, Long> uses =
        files.stream().collect(Collectors.groupingBy(Pipelines::stem, Collectors.counting()));
    Map<Path, String> names = new HashMap<>();
    Map<String, Integer> taken = new HashMap<>();
    for (Path file : files) {
      String name =
          uses.getOrDefault(Pipelines.stem(file), 1L) == 1
              ? Pipelines.stem(file)
              : String.valueOf(file.getFileName());
      int number = taken.merge(name, 1, Integer::sum);
      names.put(file, number == 1 ? name : name + "." + number);
    }
    return names;
  }
}
