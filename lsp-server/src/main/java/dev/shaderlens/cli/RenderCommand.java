package dev.shaderlens.cli;

import com.google.gson.JsonObject;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.host.Picture;
import dev.shaderlens.preview.Geometry;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.workspace.FileSettings;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws a shader on the CPU, as a PNG.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RenderCommand implements Callable<Integer> {

  @Spec private CommandSpec spec;
  @Mixin private Sources sources;
  @Mixin private Pipelines pipelines;
  @Mixin private TimeLimit limit;

  @Parameters(paramLabel = "FILE")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.png",
      description = "Where the last frame goes. Default: NAME.png here, or nowhere with --stats.")
  private @Nullable Path output;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      defaultValue = "1280x720",
      description = "Default: ${DEFAULT-VALUE}.")
  private String size;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "The time of the first frame. Default: 0.")
  private double time;

  @Option(
      names = "--uniform",
      paramLabel = "NAME=1,2,3",
      description = "The numbers of a uniform, or of a member of one.")
  private Map<String, String> uniforms = new LinkedHashMap<>();

  @Option(
      names = "--texture",
      paramLabel = "NAME=IMAGE",
      description = "The picture of a texture or child shader.")
  private Map<String, Path> textures = new LinkedHashMap<>();

  @Option(names = "--vertex", paramLabel = "E", description = "The vertex entry point to use.")
  private @Nullable String vertex;

  @Option(
      names = "--mesh",
      paramLabel = "M",
      description = "What to draw on: ${COMPLETION-CANDIDATES}.")
  private @Nullable Geometry geometry;

  @Option(
      names = "--frames",
      paramLabel = "N",
      defaultValue = "1",
      description = "Draws N frames, 1/60 s apart.")
  private int frames;

  @Option(
      names = "--stats",
      description =
          "Prints the time of the first frame, with compiling, and the median of the others.")
  private boolean stats;

  @Override
  public Integer call() {
    if (frames < 1) {
      throw Failure.usage("--frames must be at least 1");
    }
    if (!size.matches("\\d{1,9}[xX]\\d{1,9}")) {
      throw Failure.usage("--size must look like 1280x720, not `" + size + "`");
    }
    int[] sides = Pattern.compile("[xX]").splitAsStream(size).mapToInt(Integer::parseInt).toArray();
    Program program = sources.program(file).toRun(pipelines.constants());

    return Pipelines.attempt(
        file,
        program,
        spec.commandLine().getErr(),
        () -> render(program, new Picture(sides[0], sides[1])));
  }

  private void render(Program program, Picture picture) {
    Map<String, Picture> pictures = new HashMap<>();
    textures.forEach((name, path) -> pictures.put(name, read(path)));
    long start = System.nanoTime();
    Scene scene =
        new Scene(
            program.analysis(),
            new Settings(pipelines.entry(), vertex, pipelines.constants(program)));
    Inputs inputs =
        Inputs.DEFAULT.withUniforms(uniformValues()).withTextures(pictures).withGeometry(geometry);
    scene.check(inputs);
    // A rule of the configuration covers many files, so what one of them lacks is no mistake.
    FileSettings configured = program.settings();
    Map<String, List<Double>> numbers = new HashMap<>(configured.uniforms());
    numbers.putAll(inputs.uniforms());
    scene.textures().stream()
        .filter(configured.textures()::containsKey)
        .forEach(name ->
            pictures.computeIfAbsent(
                name, _ -> read(Objects.requireNonNull(configured.textures().get(name)))));
    inputs = inputs.withUniforms(numbers).withTextures(pictures);
    Emulator emulator = new Emulator();
    List<Double> milliseconds = new ArrayList<>();
    for (int frame = 0; frame < frames; frame++) {
      scene.draw(
          emulator,
          inputs.at(time + frame / Inputs.FRAMES_PER_SECOND, frame),
          picture,
          limit.control());
      if (frame == 0 && frames > 1) {
        // Like a driver's compile time, the wait for fused kernels counts towards the first frame.
        emulator.awaitKernels(Duration.ofSeconds(20));
      }
      long end = System.nanoTime();
      milliseconds.add(Math.round((end - start) / 1e4) / 100.0);
      start = end;
    }
    if (scene.geometries().size() > 1
        && geometry == null
        && Arrays.stream(picture.pixels()).allMatch(pixel -> pixel == 0)) {
      spec.commandLine()
          .getErr()
          .println(
              "The picture is empty. Set what the vertex shader reads with --uniform, or skip it"
                  + " with --mesh screen.");
    }
    if (output != null || !stats) {
      Path destination = output != null ? output : Path.of(Pipelines.stem(file) + ".png");
      Pipelines.write(destination, picture.toPng());
      if (output == null) {
        spec.commandLine().getErr().println("Wrote " + destination + ".");
      }
    }
    if (stats) {
      List<Double> steady = milliseconds.stream().skip(frames > 1 ? 1 : 0).sorted().toList();
      JsonObject json = new JsonObject();
      json.addProperty("firstFrameMs", milliseconds.getFirst());
      json.addProperty("medianFrameMs", steady.get(steady.size() / 2));
      spec.commandLine().getOut().println(json);
    }
  }

  private Map<String, List<Double>> uniformValues() {
    Map<String, List<Double>> values = new LinkedHashMap<>();
    uniforms.forEach((name, text) ->
        values.put(name, Stream.of(text.split(",", -1)).map(Pipelines::number).toList()));
    return values;
  }

  private static Picture read(Path image) {
    try {
      return Picture.decode(Files.readAllBytes(image));
    } catch (IOException e) {
      throw Failure.cannot("read", image, e);
    }
  }
}
