package dev.shaderlens.cli;

import dev.shaderlens.emulator.run.Control;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says when a running shader is taken to be endless. */
final class TimeLimit {
  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long one tile of pixels, or one workgroup, may take before it is stopped.")
  private @Nullable Double seconds;

  Control control() {
    if (seconds == null) {
      return new Control();
    }
    if (!(seconds > 0 && seconds < 1e9)) {
      throw Failure.usage("--timeout must be a positive number of seconds");
    }
    return new Control(Duration.ofMillis(Math.round(seconds * 1000)));
  }
}
