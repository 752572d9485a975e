package dev.shaderlens.intellij.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The plugin's {@code server} folder, and the Java to run it on.
 *
 * @param chosenJava the home folder that the user has set, or nothing
 * @param candidates where else a Java might be; a folder of such homes will do
 */
public record Installation(Path folder, String chosenJava, List<Path> candidates) {
  private static final Pattern JAVA_25 = Pattern.compile("JAVA_VERSION=\"25\\b");
  private static final String SETTING = "Settings | Tools | Shaderlens";

  public static Installation onThisComputer(Path folder, String chosenJava) {
    String home = System.getProperty("user.home");
    Stream<Path> onPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv().getOrDefault("PATH", ""))
            .flatMap(Installation::path)
            .map(bin -> bin.resolveSibling(""));
    Stream<Path> usual =
        Stream.of(
                System.getenv("JAVA_HOME"),
                System.getProperty("java.home"),
                home + "/.jdks",
                home + "/.sdkman/candidates/java",
                home + "/Library/Java/JavaVirtualMachines",
                "/Library/Java/JavaVirtualMachines",
                "/usr/lib/jvm",
                "/opt/java",
                "/opt/homebrew/opt/openjdk/libexec",
                "/opt/homebrew/opt/openjdk@25/libexec",
                "C:/Program Files/Java",
                "C:/Program Files/Eclipse Adoptium",
                "C:/Program Files/Microsoft")
            .filter(Objects::nonNull)
            .flatMap(Installation::path);
    return new Installation(folder, chosenJava, Stream.concat(usual, onPath).toList());
  }

  List<String> command() {
    List<String> command =
        new ArrayList<>(List.of(java().toString(), "@" + folder.resolve("jvm.options")));
    // The server makes this itself, on its first long run.
    Path cache = folder.resolve("shaderlens.aot");
    if (Files.exists(cache)) {
      command.add("-XX:AOTCache=" + cache);
    }
    command.addAll(List.of("-jar", folder.resolve("shaderlens.jar").toString(), "lsp"));
    return command;
  }

  private Path java() {
    if (!chosenJava.isBlank()) {
      return path(chosenJava.strip())
          .flatMap(Installation::javaIn)
          .findFirst()
          .orElseThrow(() ->
              new Unavailable(
                  chosenJava
                      + " is not the home folder of a Java 25. Change or clear it in "
                      + SETTING
                      + "."));
    }
    Path bundled = folder.resolve("runtime");
    // Some ways of unpacking a plugin lose the right to run its files.
    Stream.of("bin/java", "lib/jspawnhelper")
        .forEach(program -> bundled.resolve(program).toFile().setExecutable(true));
    return Stream.concat(
            Stream.of(bundled), candidates.stream().flatMap(Installation::withChildren))
        .flatMap(Installation::javaIn)
        .findFirst()
        .orElseThrow(() ->
            new Unavailable(
                "Shaderlens needs Java 25, and found none. Install one, for example from"
                    + " https://adoptium.net, and name its folder in "
                    + SETTING
                    + "; or install the plugin's zip that has a runtime."));
  }

  private static Stream<Path> javaIn(Path folder) {
    return Stream.of(folder, folder.resolve("Contents/Home"))
        .filter(Installation::isJava25)
        .flatMap(home -> Stream.of(home.resolve("bin/java"), home.resolve("bin/java.exe")))
        .filter(Files::isExecutable);
  }

  private static boolean isJava25(Path home) {
    try {
      return JAVA_25.matcher(Files.readString(home.resolve("release"))).find();
    } catch (IOException notAJava) {
      return false;
    }
  }

  private static Stream<Path> withChildren(Path folder) {
    return Stream.concat(
        Stream.of(folder),
        Stream.ofNullable(folder.toFile().listFiles())
            .flatMap(Stream::of)
            .sorted()
            .map(File::toPath));
  }

  private static Stream<Path> path(String written) {
    try {
      return Stream.of(Path.of(written));
    } catch (InvalidPathException notAPath) {
      return Stream.empty();
    }
  }
}
