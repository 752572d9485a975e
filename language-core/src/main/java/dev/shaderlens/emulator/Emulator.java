package dev.shaderlens.emulator;

import dev.shaderlens.emulator.kernel.KernelCache;
import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Program;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.emulator.run.Workers;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TexelFormat;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs shaders on all cores. It is thread-safe and needs no closing; a process should have one, so
 * that its kernels serve every shader.
 *
 * <p>Running throws {@link EmulatorException} for a shader that is too large, never ends or lacks a
 * resource, and {@link java.util.concurrent.CancellationException} when cancelled.
 */
public final class Emulator {
  private static final int MOST_WORKGROUPS = 1 << 26;

  static {
    VectorModule.require();
  }

  private final Tier tier;
  private final KernelCache kernels = new KernelCache();
  private final Workers workers = new Workers();
  private final Map<Conversion.Rule, Conversion> conversions = new ConcurrentHashMap<>();

  public Emulator() {
    this(Tier.ADAPTIVE);
  }

  public Emulator(Tier tier) {
    this.tier = tier;
  }

  /** Has the interpreter compiled in the background, so that the first picture comes quickly. */
  public void warmUp() {
    kernels.warmSingles(EnumSet.allOf(Primitive.class));
  }

  /** Waits, for at most {@code limit}, for the fused kernels that earlier work has asked for. */
  public void awaitKernels(Duration limit) {
    kernels.awaitWarm(_ -> true, limit);
  }

  /** Runs a compute shader for a grid of workgroups. */
  public void dispatch(Shader shader, Bindings bindings, int x, int y, int z, Control control) {
    if ((double) x * y * z > MOST_WORKGROUPS) {
      throw new EmulatorException(
          "A dispatch can have at most " + MOST_WORKGROUPS + " workgroups.");
    }
    Task task = new Task(this, bindings, control);
    shader
        .compiled(
            Stage.COMPUTE,
            task,
            ComputeStage.class,
            List.of(),
            () -> ComputeStage.compile(shader, task))
        .run(task, x, y, z);
  }

  /** Runs a fragment shader for each pixel. The targets are listed by output location. */
  public void drawScreen(
      Shader shader, Bindings bindings, Screen screen, List<Image> targets, Control control) {
    Task task = new Task(this, bindings, control);
    shader
        .compiled(
            Stage.FRAGMENT,
            task,
            ScreenStage.class,
            formats(targets),
            () -> ScreenStage.compile(shader, task, formats(targets)))
        .run(task, screen, targets);
  }

  /** Draws triangles. The targets are listed by output location, and are all of one size. */
  public void drawMesh(
      Shader vertex,
      Shader fragment,
      Bindings bindings,
      Mesh mesh,
      List<Image> targets,
      Control control) {
    Task task = new Task(this, bindings, control);
    Vertices vertices =
        vertex
            .compiled(
                Stage.VERTEX,
                task,
                VertexStage.class,
                List.of(),
                () -> VertexStage.compile(vertex, task))
            .run(task, mesh);
    fragment
        .compiled(
            Stage.FRAGMENT,
            task,
            RasterStage.class,
            List.of(formats(targets), vertices.clipDistances()),
            () -> RasterStage.compile(fragment, task, formats(targets), vertices.clipDistances()))
        .run(task, mesh, vertices, targets);
  }

  /** Shows the first slice of a tightly packed image in an {@code RGBA8UNORM} one of its size. */
  public void show(Image source, Image target, Control control) {
    convert(new Conversion.Showing(source.format()), source, target, control);
  }

  /** Divides the colours of a tightly packed {@code RGBA8UNORM} image by their alpha. */
  public void unpremultiply(Image image, Control control) {
    convert(new Conversion.Unpremultiplying(), image, image, control);
  }

  private void convert(Conversion.Rule rule, Image source, Image target, Control control) {
    Task task =
        new Task(
            this,
            new Bindings().bind(Conversion.SOURCE, source).bind(Conversion.TARGET, target),
            control);
    conversions
        .computeIfAbsent(rule, _ -> Conversion.compile(task, rule))
        .run(task, Math.min(source.width() * source.height(), target.width() * target.height()));
  }

  Executable link(Program program) {
    return new Executable(program, tier, kernels);
  }

  Workers workers() {
    return workers;
  }

  private static List<TexelFormat> formats(List<Image> targets) {
    return targets.stream().map(Image::format).toList();
  }
}
