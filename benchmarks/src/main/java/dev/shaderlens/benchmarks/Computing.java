package dev.shaderlens.benchmarks;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.ComputeShader;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One dispatch on all cores. Each shader's first line gives its workgroups. */
final class Computing implements Suite {
  private static final int BYTES = 16 << 20;
  private static final Pattern WORKGROUPS = Pattern.compile("Workgroups: (\\d+,\\d+,\\d+)");

  @Override
  public void run() throws IOException {
    Suite.heading("Shader", "Shaderlens, ms", "llvmpipe, ms", "Ratio");
    Emulator emulator = new Emulator();
    Mean mean = new Mean();
    for (Path file :
        SourceFiles.under(Outside.ROOT.resolve("benchmarks/shaders/compute"), _ -> true)) {
      String source = Files.readString(file);
      String workgroups = WORKGROUPS.matcher(source).results().findFirst().orElseThrow().group(1);
      List<Integer> counts =
          Pattern.compile(",").splitAsStream(workgroups).map(Integer::valueOf).toList();
      ComputeShader shader = new ComputeShader(Shaders.lower(source));
      Bindings bindings = new Bindings();
      IntStream.range(0, 3).forEach(binding -> bindings.bind(0, binding, numbers()));
      shader.dispatch(emulator, bindings, counts, new Control());
      emulator.awaitKernels(Duration.ofSeconds(20));
      double ours =
          Times.of(30, 21, _ -> shader.dispatch(emulator, bindings, counts, new Control()))
              .median();
      Path script = Outside.ROOT.resolve("benchmarks/dawn-compute.mjs");
      double theirs =
          Rendering.stats("node", script, Outside.reference("dawn.mjs"), file, workgroups, BYTES)
              .get("medianMs")
              .getAsDouble();
      Suite.row(file.getFileName(), ours, theirs, mean.add(theirs, ours));
    }
    Suite.row("Geometric mean", "", "", mean);
  }

  private static Buffer numbers() {
    Buffer buffer = new Buffer(BYTES);
    Arrays.setAll(buffer.words(), i -> Float.floatToRawIntBits((i % 97) / 97f));
    return buffer;
  }
}
