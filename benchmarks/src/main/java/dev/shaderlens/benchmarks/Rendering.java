package dev.shaderlens.benchmarks;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Steady frames at 1280×720, each side in a process of its own. */
final class Rendering implements Suite {
  private static final int FRAMES = 100;

  @Override
  public void run() throws IOException {
    Suite.heading(
        "Shader, all cores",
        "First frame, ms",
        "Shaderlens, ms",
        "llvmpipe, ms",
        "Ratio",
        "SwiftShader, ms",
        "Ratio");
    Mean llvmpipe = new Mean();
    Mean swiftShader = new Mean();
    for (Path shader : shaders(".wgsl")) {
      double first = ours(List.of(), shader, 1).get("firstFrameMs").getAsDouble();
      double ours = median(ours(List.of(), shader, FRAMES));
      double one =
          median(
              stats(
                  Outside.reference("dawn-render"),
                  shader,
                  "--driver",
                  "llvmpipe",
                  "--frames",
                  30));
      double other =
          median(
              stats(
                  Outside.reference("dawn-render"),
                  shader,
                  "--driver",
                  "swiftshader",
                  "--frames",
                  10));
      Suite.row(
          shader.getFileName(),
          first,
          ours,
          one,
          llvmpipe.add(one, ours),
          other,
          swiftShader.add(other, ours));
    }
    Suite.row("Geometric mean", "", "", "", llvmpipe, "", swiftShader);

    System.out.println();
    Suite.heading("Shader, one thread", "Shaderlens, ms", "Skia, ms", "Ratio");
    Mean skia = new Mean();
    for (Path shader : shaders(".sksl")) {
      double ours = median(ours(List.of("taskset", "-c", "0"), shader, FRAMES));
      double theirs = median(stats(Outside.reference("skia"), "render", shader, "--frames", 5));
      Suite.row(shader.getFileName(), ours, theirs, skia.add(theirs, ours));
    }
    Suite.row("Geometric mean", "", "", skia);
  }

  private static List<Path> shaders(String extension) throws IOException {
    List<Path> all = new ArrayList<>();
    for (Path folder :
        List.of(Outside.shared("bench"), Outside.ROOT.resolve("benchmarks/shaders"))) {
      try (Stream<Path> files = Files.list(folder)) {
        files.filter(file -> file.toString().endsWith(extension)).sorted().forEach(all::add);
      }
    }
    return all;
  }

  private static JsonObject ours(List<String> prefix, Path shader, int frames) throws IOException {
    List<Object> command = new ArrayList<>(prefix);
    command.addAll(List.of(LAUNCHER, "render", shader, "--time", 1, "--stats", "--frames", frames));
    if (Pattern.compile("var image\\b|shader image\\b").matcher(Files.readString(shader)).find()) {
      command.addAll(List.of("--texture", "image=" + Outside.shared("bench/image.png")));
    }
    return stats(command.toArray());
  }

  /** The last line of JSON that a command prints. */
  static JsonObject stats(Object... command) {
    Outside.Result result = Outside.run("", command);
    String last =
        result
            .out()
            .lines()
            .filter(line -> line.startsWith("{\""))
            .reduce((_, line) -> line)
            .orElseThrow(() -> new IllegalStateException(result.err()));
    return JsonParser.parseString(last).getAsJsonObject();
  }

  private static double median(JsonObject stats) {
    return stats.get("medianFrameMs").getAsDouble();
  }
}
