package dev.shaderlens.cli;

import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.SourceFiles;
import dev.shaderlens.workspace.wesl.Disguise;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "fmt", description = "Formats shaders in place.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class FormatCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files, or folders to search.")
  private List<Path> paths;

  @Option(
      names = "--check",
      description = "Changes nothing: lists the files that would change, and fails if any would.")
  private boolean check;

  @Option(
      names = "--indent",
      paramLabel = "N",
      description = "Spaces for each level, or 0 for tabs (default: ${DEFAULT-VALUE}).")
  private int indent = Formatter.Style.DEFAULT.indent().length();

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "The column at which lines wrap (default: ${DEFAULT-VALUE}).")
  private int width = Formatter.Style.DEFAULT.width();

  @Override
  public Integer call() {
    if (indent < 0 || indent > 16 || width < 20 || width > 10_000) {
      throw Failure.usage("--indent must be from 0 to 16, and --width from 20 to 10000");
    }
    Formatter.Style style = new Formatter.Style(indent == 0 ? "\t" : " ".repeat(indent), width);
    int status = Main.SUCCESS;
    for (Path file : Sources.expand(paths)) {
      try {
        status = Math.max(status, format(file, style));
      } catch (Failure failure) {
        status = Math.max(status, failure.report(spec.commandLine().getErr()));
      }
    }
    return status;
  }

  private int format(Path file, Formatter.Style style) {
    String text;
    try {
      text = SourceFiles.readExactly(file);
    } catch (IOException e) {
      throw Failure.cannot("read", file, e);
    }
    Language language = Sources.languageOf(file);
    Analysis analysis =
        language.analyze(Disguise.asWgsl(language, Lines.of(text)), Language.Options.DEFAULT, null);
    String formatted = Edit.apply(text, Formatter.edits(analysis, style));
    boolean broken =
        analysis.declarations().stream().anyMatch(placed -> placed.declaration().hasSyntaxErrors());
    if (broken) {
      spec.commandLine()
          .getErr()
          .println(file + ": declarations with syntax errors are left as they are");
    }
    boolean differs = !formatted.equals(text);
    if (differs && check) {
      spec.commandLine().getOut().println(file);
    } else if (differs) {
      replace(file, formatted);
    }
    return broken || (differs && check) ? Main.SHADER_FAILED : Main.SUCCESS;
  }

  /** Replaces a file in one step, so that a failure loses nothing. Links and permissions stay. */
  private static void replace(Path file, String text) {
    try {
      Path real = file.toRealPath();
      Path draft = Files.createTempFile(real.getParent(), ".shaderlens", ".tmp");
      try {
        Files.copy(
            real, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(
            draft, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
        Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw Failure.cannot("write", file, e);
    }
  }
}
