package dev.shaderlens.cli;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.host.InputException;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.wesl.Wesl;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a pipeline, and what the commands that compile do with errors. */
final class Pipelines {
  @Option(names = "--entry", paramLabel = "E", description = "The entry point to use.")
  private @Nullable String entry;

  @Option(
      names = "--constant",
      paramLabel = "N=V",
      description = "The value of an override, by its name or @id, or of a WESL constant.")
  private Map<String, String> constants = Map.of();

  @Nullable String entry() {
    return entry;
  }

  Map<String, Double> constants() {
    Map<String, Double> values = new LinkedHashMap<>();
    constants.forEach((name, text) -> values.put(name, number(text)));
    return values;
  }

  /** The given constants, over those that are configured for a program's overrides. */
  Map<String, Double> constants(Program program) {
    Map<String, Double> all =
        ShaderCompiler.declaredIn(program.analysis(), program.settings().constants());
    all.putAll(constants());
    Wesl wesl = program.wesl();
    all.keySet().removeIf(name -> wesl != null && wesl.usesConstant(name));
    return all;
  }

  PipelineOptions options(Map<String, Double> values) {
    return new PipelineOptions(entry == null ? Set.of() : Set.of(entry), values);
  }

  /** A decimal number, or {@code true} or {@code false}. */
  static double number(String text) {
    try {
      return switch (text.strip()) {
        case "true" -> 1;
        case "false" -> 0;
        default -> Double.parseDouble(text);
      };
    } catch (NumberFormatException _) {
      throw Failure.usage("`" + text + "` is not a number");
    }
  }

  /** Works on a shader that has no errors, or prints why it cannot. Gives the exit status. */
  static int attempt(Path file, Program program, PrintWriter err, Runnable work) {
    Program failed = program.withObstacles();
    try {
      if (!failed.hasErrors()) {
        work.run();
        return Main.SUCCESS;
      }
    } catch (CompileException e) {
      failed = program.with(List.of(e.diagnostic()));
    } catch (InputException e) {
      throw Failure.usage(String.valueOf(e.getMessage()));
    }
    err.print(TextReport.of(new Reported(file, failed), failed.diagnostics()));
    return Main.SHADER_FAILED;
  }

  /** A file's name without its extension. */
  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** Writes a file, and the folders that it needs. */
  static void write(Path file, byte[] bytes) {
    try {
      Path folder = file.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.write(file, bytes);
    } catch (IOException e) {
      throw Failure.cannot("write", file, e);
    }
  }
}
