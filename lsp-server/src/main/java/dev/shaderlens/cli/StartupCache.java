package dev.shaderlens.cli;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Makes {@code shaderlens.aot} beside the jar. Every launcher hands that file to the JVM if it is
 * there, which makes a start several times quicker. It suits only the JVM that made it, so it
 * cannot be shipped.
 */
public final class StartupCache {
  private static final String JAR = "shaderlens.jar";
  private static final String CACHE = "shaderlens.aot";

  /** Long enough for an editor to have finished opening. */
  private static final Duration DELAY = Duration.ofSeconds(45);

  private StartupCache() {}

  public static void main(String[] arguments) {
    make(jar());
  }

  /** Makes the cache later and in the background, unless this JVM has one that suits it. */
  static void ensure() {
    Path jar = jar();
    boolean inUse =
        Files.exists(jar.resolveSibling(CACHE))
            && System.getProperty("java.vm.info").contains("sharing");
    if (jar.endsWith(JAR) && !inUse) {
      CompletableFuture.delayedExecutor(DELAY.toSeconds(), TimeUnit.SECONDS)
          .execute(() -> make(jar));
    }
  }

  /** A process of its own trains, so other servers see either no cache or a whole one. */
  private static void make(Path jar) {
    try {
      Path draft = Files.createTempFile(jar.getParent(), CACHE, ".tmp");
      draft.toFile().deleteOnExit();
      Process training =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "@" + jar.resolveSibling("jvm.options"),
                  "-XX:AOTCacheOutput=" + draft,
                  "-cp",
                  jar.toString(),
                  Training.class.getName())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      if (training.onExit().join().exitValue() == 0 && Files.size(draft) > 0) {
        Files.move(draft, jar.resolveSibling(CACHE), StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException failure) {
      System.getLogger("shaderlens")
          .log(System.Logger.Level.INFO, "No start-up cache was made: " + failure);
    }
  }

  private static Path jar() {
    return Path.of(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
        .toAbsolutePath();
  }
}
