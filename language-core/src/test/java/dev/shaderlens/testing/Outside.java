package dev.shaderlens.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * What tests need from outside the repository. A test that lacks something is skipped, unless the
 * environment variable {@code SHADERLENS_REQUIRE_ALL} is set, as it is in CI: then it fails.
 */
public final class Outside {
  public static final Path ROOT = Path.of(System.getProperty("repository.root", ".."));

  private Outside() {}

  /** A file of the corpora and reference implementations, kept beside the checkout. */
  public static Path shared(String name) {
    Path path = ROOT.resolve("../shared").resolve(name).normalize();
    require(Files.exists(path), path + " is missing");
    return path;
  }

  /** A script that runs a reference implementation, once those have been set up. */
  public static Path reference(String script) {
    require(Files.isDirectory(referenceCache().resolve("jars")), "the references are not set up");
    return shared("reference/" + script);
  }

  /** Where the reference implementations are installed. */
  public static Path referenceCache() {
    String fallback = System.getProperty("user.home") + "/.cache/shader-reference";
    return Path.of(System.getenv().getOrDefault("REFERENCE_CACHE", fallback));
  }

  /** A program among the reference implementations or on the PATH. */
  public static Path program(String name) {
    Optional<Path> found =
        Stream.concat(
                Stream.of(referenceCache().resolve("conda/bin")),
                Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getenv("PATH"))
                    .map(Path::of))
            .map(folder -> folder.resolve(name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), name + " is not installed");
    return found.orElseThrow();
  }

  public static void require(boolean present, String whatIsMissing) {
    if (System.getenv("SHADERLENS_REQUIRE_ALL") != null) {
      assertTrue(present, whatIsMissing);
    }
    Assumptions.assumeTrue(present, whatIsMissing);
  }

  /** What a finished program left: its status, and its standard output and error. */
  public record Result(int status, String out, String err) {}

  /** Runs a program to its end, with {@code input} on its standard input. */
  public static Result run(String input, Object... command) {
    try {
      Path in = Files.writeString(Files.createTempFile("shaderlens", ".in"), input);
      Path err = Files.createTempFile("shaderlens", ".err");
      try {
        Process process =
            new ProcessBuilder(Arrays.stream(command).map(Object::toString).toList())
                .redirectInput(in.toFile())
                .redirectError(err.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.onExit().join().exitValue(), out, Files.readString(err));
      } finally {
        Files.delete(in);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
