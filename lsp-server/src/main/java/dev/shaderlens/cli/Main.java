package dev.shaderlens.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code shaderlens} command. */
@Command(
    name = "shaderlens",
    description = "Checks, compiles, runs and previews WGSL and SkSL shaders, with no GPU.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    subcommands = {
      LspCommand.class,
      CheckCommand.class,
      FormatCommand.class,
      CompileCommand.class,
      PreviewCommand.class,
      RenderCommand.class,
      RunCommand.class,
      ReflectCommand.class,
      CompletionCommand.class,
    })
public final class Main {
  static final int SUCCESS = 0;

  /** The shader has errors, or hit a limit. */
  static final int SHADER_FAILED = 1;

  /** Wrong usage, or a file that cannot be read. */
  static final int BAD_USAGE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    // An editor is waiting, and would gain nothing from the parsing of options.
    if (arguments.length == 1 && arguments[0].equals("lsp")) {
      System.exit(new LspCommand().call());
    }
    System.exit(run(writer(FileDescriptor.out), writer(FileDescriptor.err), arguments));
  }

  /** Runs a command line to its end, and gives its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    int status;
    try {
      status = execute(out, err, arguments);
    } catch (OutOfMemoryError exhausted) {
      status = explain(exhausted, err);
    }
    out.flush();
    err.flush();
    return status;
  }

  /** Even a crash gets one line. The trace follows if the environment asks for it. */
  private static int explain(Throwable failure, PrintWriter err) {
    Throwable cause = ExceptionUtils.getRootCause(failure);
    if (System.getenv("SHADERLENS_TRACE") != null) {
      failure.printStackTrace(err);
    }
    String crash =
        cause instanceof OutOfMemoryError
            ? "this needs more memory than there is"
            : "internal error: " + cause + " (SHADERLENS_TRACE=1 shows where)";
    return (failure instanceof Failure known ? known : new Failure(SHADER_FAILED, crash))
        .report(err);
  }

  private static int execute(PrintWriter out, PrintWriter err, String... arguments) {
    return new CommandLine(new Main())
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((exception, _, _) -> explain(exception, err))
        .execute(arguments);
  }

  private static PrintWriter writer(FileDescriptor descriptor) {
    return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"shaderlens " + Objects.requireNonNullElse(version, "(development)")};
    }
  }
}
