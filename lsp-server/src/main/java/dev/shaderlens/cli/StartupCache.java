package dev.shaderlens.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Makes {@code shaderlens.aot} beside the jar. Every launcher hands that file to the JVM if it has
 * been made, which makes a start several times quicker. It suits only the JVM that made it, so it
 * is not shipped.
 */
public final class StartupCache {
  private static final String JAR = "shaderlens.jar";
  private static final String CACHE = "shaderlens.aot";

  /** Long enough for an editor to have finished opening its project. */
  private static final Duration DELAY = Duration.ofMinutes(3);

  private StartupCache() {}

  /**
   * Other servers see either no cache or a whole one. A failure leaves none, and costs only time.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path draft = Files.createTempFile(jar().getParent(), CACHE, ".tmp");
    Process training =
        start(
            Training.class,
            "@" + jar().resolveSibling("jvm.options"),
            "-XX:AOTCacheOutput=" + draft);
    if (training.waitFor() == 0 && draft.toFile().length() > 0) {
      Files.move(draft, jar().resolveSibling(CACHE), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.deleteIfExists(draft);
    Files.deleteIfExists(Path.of(draft + ".config"));
  }

  /**
   * Unless this JVM has a cache that suits it, makes one later, in a process that can outlive it.
   */
  static void ensure() {
    boolean inUse =
        jar().resolveSibling(CACHE).toFile().length() > 0
            && System.getProperty("java.vm.info", "").contains("sharing");
    if (jar().endsWith(JAR) && !inUse && Files.isWritable(jar().getParent())) {
      CompletableFuture.delayedExecutor(DELAY.toSeconds(), TimeUnit.SECONDS)
          .execute(() -> start(StartupCache.class));
    }
  }

  private static Process start(Class<?> main, String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", jar().toString(), main.getName()));
    try {
      return new ProcessBuilder(command)
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path jar() {
    return Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
        .toAbsolutePath();
  }
}
