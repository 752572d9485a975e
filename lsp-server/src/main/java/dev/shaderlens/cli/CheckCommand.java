package dev.shaderlens.cli;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.diagnostic.Wording;
import dev.shaderlens.workspace.Assembler;
import dev.shaderlens.workspace.Languages;
import dev.shaderlens.workspace.Program;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Reports the mistakes in shaders.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  enum Format {
    text,
    json,
    sarif
  }

  /** One file's part of the output. It holds no analysis, so that memory stays flat. */
  private record Outcome(
      int status, String printed, List<JsonReport.SarifResult> results, @Nullable Failure failure) {
    static final Outcome PASSED_OVER = new Outcome(-1, "", List.of(), null);
  }

  @Spec private CommandSpec spec;

  @Mixin private Sources sources;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search.")
  private List<Path> paths;

  @Option(
      names = "--format",
      defaultValue = "text",
      description = "One of ${COMPLETION-CANDIDATES}.")
  private Format format;

  @Option(names = "--hints", description = "Also report unused and unreachable code.")
  private boolean hints;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    List<Path> files = Sources.expand(paths, Assembler::canRead);
    Progress progress = new Progress(err, files.size());
    List<JsonReport.SarifResult> results = new ArrayList<>();
    int status = Main.SUCCESS;
    int done = 0;
    int checked = 0;
    try (var workers = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
      for (var pending :
          files.stream()
              .map(file -> CompletableFuture.supplyAsync(() -> check(file), workers))
              .toList()) {
        Outcome outcome = pending.join();
        if (!outcome.printed.isEmpty() || outcome.failure != null) {
          progress.clear();
          out.print(outcome.printed);
          out.flush();
        }
        status =
            Math.max(
                status, outcome.failure == null ? outcome.status : outcome.failure.report(err));
        results.addAll(outcome.results);
        progress.show(++done);
        checked += outcome.equals(Outcome.PASSED_OVER) ? 0 : 1;
      }
    }
    progress.clear();
    if (format == Format.sarif) {
      out.print(JsonReport.sarif(results));
    } else if (format == Format.text && status == Main.SUCCESS) {
      err.println("No errors in " + Wording.count(checked, "file") + ".");
    }
    return status;
  }

  private Outcome check(Path file) {
    // Host code that a search came upon is none of our business unless it holds a shader.
    boolean incidental = Languages.ofFile(file.toString()).isEmpty() && !paths.contains(file);
    List<Program> programs;
    try {
      programs = sources.programs(file);
    } catch (Failure failure) {
      return incidental ? Outcome.PASSED_OVER : new Outcome(Main.BAD_USAGE, "", List.of(), failure);
    }
    if (incidental && programs.isEmpty()) {
      return Outcome.PASSED_OVER;
    }
    int status = programs.stream().anyMatch(Program::hasErrors) ? Main.SHADER_FAILED : Main.SUCCESS;
    return switch (format) {
      case text ->
          new Outcome(
              status,
              String.join("", each(file, programs, (in, one) -> TextReport.of(in, List.of(one)))),
              List.of(),
              null);
      case json ->
          new Outcome(
              status,
              JsonReport.line(file, each(file, programs, JsonReport::entry)),
              List.of(),
              null);
      case sarif -> new Outcome(status, "", each(file, programs, JsonReport::sarifResult), null);
    };
  }

  /** A string that others include is part of several programs, but its mistakes are shown once. */
  private <T> List<T> each(
      Path file, List<Program> programs, BiFunction<Reported, Diagnostic, T> show) {
    return programs.stream()
        .flatMap(program ->
            program.diagnostics().stream()
                .filter(d -> hints || d.severity() != Severity.HINT)
                .map(d -> show.apply(new Reported(file, program), d)))
        .distinct()
        .toList();
  }
}
