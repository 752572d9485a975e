package dev.shaderlens.cli;

import dev.shaderlens.live.Browser;
import dev.shaderlens.live.Previews;
import dev.shaderlens.live.Subject;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "preview",
    description = "Shows a shader live in a browser, and redraws it on each save.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PreviewCommand implements Callable<Integer> {
  /**
   * Looking at a few files' dates costs nothing, and works on every file system and with every way
   * of saving.
   */
  private static final long MILLIS_BETWEEN_LOOKS = 100;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE")
  private Path file;

  @Option(names = "--entry", paramLabel = "E", description = "The entry point to start with.")
  private @Nullable String entry;

  @Option(names = "--no-open", description = "Only prints the link.")
  private boolean onlyPrints;

  @Override
  public Integer call() throws InterruptedException {
    // A file that cannot be read is wrong usage. Errors in it are for the page to show.
    new Sources().program(file);
    BlockingQueue<Runnable> analysis = new LinkedBlockingQueue<>();
    try (Previews previews = new Previews(new Workspace(), analysis::add)) {
      String link = previews.link(new Subject(SourceFile.uriOf(file), null, entry));
      spec.commandLine().getOut().println(link);
      boolean opened = !onlyPrints && Browser.open(link);
      spec.commandLine()
          .getErr()
          .println(
              (opened ? "" : "Open this link in a browser. ")
                  + "Each save redraws "
                  + file
                  + ". Press Ctrl+C to stop.");
      while (true) {
        Objects.<Runnable>requireNonNullElse(
                analysis.poll(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS), previews::refresh)
            .run();
      }
    } catch (IOException e) {
      throw Failure.usage("cannot listen on this computer's loopback address: " + e.getMessage());
    }
  }
}
