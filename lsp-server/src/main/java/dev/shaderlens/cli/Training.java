package dev.shaderlens.cli;

import dev.shaderlens.lsp.Rehearsal;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The run that the JVM records for its start-up cache: a little of every command. */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) throws IOException {
    Rehearsal.play(600);
    Path folder = Files.createTempDirectory("shaderlens");
    Path result = folder.resolve("result.png");
    PrintWriter nowhere = new PrintWriter(java.io.Writer.nullWriter());
    for (String name : Rehearsal.SHADERS) {
      Path file = folder.resolve(name);
      Files.writeString(file, Rehearsal.shader(name));
      for (String command :
          List.of(
              "compile -o RESULT",
              "compile --target hlsl",
              "render --frames 20 --size 320x180 --stats -o RESULT",
              "reflect",
              "fmt")) {
        Stream<String> words =
            Pattern.compile(" ")
                .splitAsStream(command)
                .map(word -> word.replace("RESULT", result.toString()));
        Main.run(
            nowhere,
            nowhere,
            Stream.concat(words, Stream.of(file.toString())).toArray(String[]::new));
      }
      Files.writeString(
          file, Rehearsal.shader(name).replace("max(", "mox(").replace("1.0", "true"));
      Main.run(nowhere, nowhere, "check", file.toString());
      Main.run(nowhere, nowhere, "check", "--format", "json", folder.toString());
      Files.delete(file);
    }
    Files.deleteIfExists(result);
    Files.delete(folder);
    System.exit(0);
  }
}
