package dev.shaderlens.preview;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Screen;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.inspect.Inspector;
import dev.shaderlens.emulator.inspect.Trace;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.InputException;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.Programs;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A compiled shader that draws frames. Only the passes of compute.toys keep anything from one frame
 * to the next. One thread at a time may draw it.
 */
public final class Scene {

  private final Map<String, Stage> entryPoints;
  private final IrModule module;
  private final IrModule.Entry entry;
  private final int[] spirv;
  private final Shader shader;
  private final Rasterization rasterization;
  private final Uniforms uniforms;
  private final Conventions conventions;
  private final @Nullable Passes passes;
  private final SceneResources resources;

  /** Throws a {@link CompileException} if the shader has errors or nothing to show. */
  public Scene(Analysis analysis, Settings settings) {
    this(analysis, settings, new ResourceCache());
  }

  public Scene(Analysis analysis, Settings settings, ResourceCache cache) {
    Stages stages = new Stages(analysis, settings);
    IrModule lowered = stages.lower(settings);
    int[] words = Programs.spirv(lowered);
    this.entryPoints =
        stages.hasPasses()
            ? Map.of(Passes.PRESENT, Stage.FRAGMENT)
            : Collections.unmodifiableMap(stages.entryPoints());
    this.module = lowered;
    this.spirv = words;
    this.entry =
        lowered.entries().stream()
            .filter(each ->
                stages.hasPasses()
                    ? each.name().equals(Passes.PRESENT)
                    : each.stage() != Stage.VERTEX)
            .findFirst()
            .orElseThrow(() ->
                CompileProblem.NO_ENTRY_POINT.raise(
                    Span.at(0), "fragment or compute entry point to show"));
    this.shader = Shader.load(words, entry.name());
    VertexStage vertex =
        lowered.entries().stream()
            .filter(each -> each.stage() == Stage.VERTEX)
            .findFirst()
            .map(each -> new VertexStage(lowered, each, words))
            .orElse(null);
    this.rasterization = new Rasterization(entry, vertex);
    this.uniforms = new Uniforms(lowered.globals(), stages.colors());
    this.conventions = Conventions.of(analysis);
    this.passes = stages.hasPasses() ? new Passes(analysis, lowered, words) : null;
    this.resources =
        new SceneResources(
            lowered.globals().stream()
                .filter(each -> !stages.hasPasses() || !Passes.owns(each))
                .toList(),
            uniforms,
            conventions,
            cache);
  }

  /** Every entry point of the source, in its order. */
  public Map<String, Stage> entryPoints() {
    return entryPoints;
  }

  /** The fragment or compute entry point that is shown. */
  public IrModule.Entry entry() {
    return entry;
  }

  /** Whether each frame builds on the one before. Such a scene cannot be inspected. */
  public boolean hasPasses() {
    return passes != null;
  }

  /** The module that is run, with debug information. */
  public int[] spirv() {
    return spirv.clone();
  }

  /** The uniforms that are numbers, vectors, matrices or arrays of those. */
  public List<Uniform> uniforms() {
    return uniforms.leaves().stream()
        .filter(each -> passes == null || !Passes.supplies(each))
        .toList();
  }

  /**
   * Throws an {@link InputException} if something in {@code inputs} would have no effect. Drawing
   * itself ignores such things, so that values can outlive an edit.
   */
  public void check(Inputs inputs) {
    if (!hasPicture()) {
      throw CompileProblem.CANNOT_RUN.raise(
          entry.procedure().place().orElse(Span.at(0)),
          "it writes no texture, so there is nothing to draw; `run` prints its buffers");
    }
    inputs.uniforms().forEach((name, numbers) -> uniforms.check(name, numbers.size()));
    for (String name : inputs.textures().keySet()) {
      if (!textures().contains(name)) {
        throw InputException.unknown("texture", name, textures());
      }
    }
    if (inputs.geometry() != null && !geometries().contains(inputs.geometry())) {
      throw new InputException(
          geometries().stream()
              .map(each -> "`" + each + "`")
              .collect(Collectors.joining(", ", "This shader can be drawn on ", ".")));
    }
  }

  /** The overrides that matter, with their values. To change one, make a new scene. */
  public Map<String, Constant> overrides() {
    return module.overrides();
  }

  /** The names of the textures and child shaders that can be given a picture. */
  public List<String> textures() {
    return module.globals().stream()
        .filter(each ->
            each.space() == AddressSpace.HANDLE
                && (passes == null || !Passes.owns(each))
                && !(each.type() instanceof Type.Sampler)
                && !SceneResources.isWrittenTexture(each))
        .map(Variable::name)
        .toList();
  }

  /** What can be drawn on; the first is the default. */
  public List<Geometry> geometries() {
    return rasterization.geometries();
  }

  /**
   * Whether a frame shows anything: a colour, a depth, or a texture that a compute shader writes.
   */
  public boolean hasPicture() {
    return entry.stage() == Stage.FRAGMENT
        || module.globals().stream().anyMatch(SceneResources::isWrittenTexture);
  }

  /**
   * Draws a frame over all of {@code target}.
   *
   * @return the storage buffers that the shader may have written
   * @throws CompileException if the shader never ends, or is past a limit of the emulator
   * @throws java.util.concurrent.CancellationException if {@code control} is cancelled
   */
  public List<TypedBuffer> draw(Emulator emulator, Inputs inputs, Picture target, Control control) {
    SceneResources.Bound bound =
        resources.bind(
            passes == null ? inputs : Passes.complete(inputs), target.width(), target.height());
    Arrays.fill(target.pixels(), 0);
    Programs.run(
        module,
        () -> {
          if (passes != null) {
            passes.run(emulator, bound.bindings(), inputs.frame(), target, control);
          }
          if (entry.stage() == Stage.COMPUTE) {
            dispatch(emulator, bound, target, control);
          } else {
            rasterization
                .draw(
                    shader,
                    emulator,
                    bound.bindings(),
                    inputs,
                    rasterization.screen(target.image()),
                    rasterization.targets(target),
                    control)
                .ifPresent(depths -> emulator.show(depths, target.image(), control));
            if (conventions.premultiplied() && !target.isOpaque()) {
              emulator.unpremultiply(target.image(), control);
            }
          }
        });
    return bound.writtenBuffers();
  }

  /** Does ahead of time what the first frame of this size would do once, if it has fragments. */
  public void prepare(Emulator emulator, Inputs inputs, int width, int height, Control control) {
    if (entry.stage() == Stage.FRAGMENT && passes == null) {
      Picture dot = new Picture(1, 1);
      rasterization.draw(
          shader,
          emulator,
          resources.bind(inputs, width, height).bindings(),
          inputs,
          rasterization.screen(dot.image()),
          rasterization.targets(dot),
          control);
    }
  }

  /** The shader that is shown, from which the emulator's inspector makes its variants. */
  public Shader shader() {
    return shader;
  }

  /**
   * Draws a frame with another fragment shader that has the same inputs. Its output 0 goes to
   * {@code target} as it is.
   */
  public void drawVariant(
      Shader variant, Emulator emulator, Inputs inputs, Image target, Control control) {
    drawVariant(variant, emulator, inputs, target, rasterization.screen(target), control);
  }

  /** What the fragment shader does at one pixel of a frame of this size. */
  public Trace trace(
      Emulator emulator, Inputs inputs, int width, int height, int x, int y, Control control) {
    Image target = new Picture(width, height).image();
    return Inspector.trace(
        shader,
        x,
        y,
        probed ->
            drawVariant(
                probed,
                emulator,
                inputs,
                target,
                rasterization.screen(target).within(x, y, 1, 1),
                control));
  }

  private void drawVariant(
      Shader variant,
      Emulator emulator,
      Inputs inputs,
      Image target,
      Screen screen,
      Control control) {
    Bindings bindings = resources.bind(inputs, target.width(), target.height()).bindings();
    if (passes != null) {
      throw new InputException("The passes of a compute.toys shader cannot be inspected.");
    }
    Programs.run(
        module,
        () ->
            rasterization.draw(
                variant, emulator, bindings, inputs, screen, List.of(target), control));
  }

  /** Gives each pixel an invocation if there is a picture, and otherwise runs one workgroup. */
  private void dispatch(
      Emulator emulator, SceneResources.Bound bound, Picture target, Control control) {
    List<Integer> size = entry.workgroupSize();
    if (bound.writtenImages().isEmpty()) {
      emulator.dispatch(shader, bound.bindings(), 1, 1, 1, control);
      return;
    }
    boolean oneRow =
        module.globals().stream()
            .filter(SceneResources::isWrittenTexture)
            .findFirst()
            .map(first -> TextureAccess.textureOf(first.address()).dimension().coordinates() == 1)
            .orElseThrow();
    Image shown = bound.writtenImages().getFirst();
    int across = Math.ceilDiv(oneRow ? shown.width() * shown.height() : shown.width(), size.get(0));
    emulator.dispatch(
        shader,
        bound.bindings(),
        across,
        oneRow ? 1 : Math.ceilDiv(shown.height(), size.get(1)),
        1,
        control);
    emulator.show(shown, target.image(), control);
  }
}
