package dev.shaderlens.preview.live;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.inspect.Inspector;
import dev.shaderlens.emulator.inspect.Trace;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.InputException;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.lower.Items;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Expr;
import dev.shaderlens.preview.Geometry;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.ResourceCache;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.preview.Uniform;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A scene that follows a program from edit to edit. Its methods throw a {@link CompileException} or
 * an {@link InputException} to say why they cannot show it. One thread at a time may use it.
 */
public final class LiveScene {

  /** What the picture shows in place of the output. {@code range} is absent if no pixel has it. */
  public record Watched(
      String text, String type, @Nullable Excerpt place, @Nullable ValueRange range) {}

  /** What a frame has besides its pixels. */
  public record Findings(
      @Nullable Watched watched, List<NonFinite> nonFinite, List<BufferTable> buffers) {}

  /** One version of the program, ready to draw. */
  private record Build(
      Program program,
      Scene scene,
      Shader findingNonFinite,
      @Nullable Variant watched,
      Map<String, Picture> textures) {
    Build watching(@Nullable Variant other) {
      return new Build(program, scene, findingNonFinite, other, textures);
    }
  }

  /** A version that is compiled, but not yet shown. */
  public record Version(Program program, Scene scene) {}

  private record Variant(Watch watch, Scene scene, Shader shader) {}

  private record Drawn(Scene scene, Picture picture, double time, int frame) {}

  private record ImageFile(Path path, long modified) {}

  private final Emulator emulator;
  private final Choices choices;
  private final ResourceCache cache = new ResourceCache();
  private final Map<ImageFile, Picture> images = new HashMap<>();

  /** The values that overrides had before they were set, which keep their sliders' ranges still. */
  private final Map<String, Double> startingOverrides = new HashMap<>();

  private @Nullable Build build;
  private @Nullable Image scratch;
  private @Nullable Drawn last;

  public LiveScene(Emulator emulator, Choices choices) {
    this.emulator = emulator;
    this.choices = choices;
  }

  /** Compiles a version of the program. If that fails, the earlier one stays. */
  public void compile(Program program) {
    show(version(program, settings(program, null)));
  }

  /** The slow part of {@link #compile} and of the next frame, as work that any thread may do. */
  public Function<Control, Version> preparation(Program program, Picture like) {
    Settings settings = settings(program, null);
    Inputs inputs = inputs(0, 1);
    return control -> {
      Version version = version(program, settings);
      version.scene.prepare(emulator, inputs, like.width(), like.height(), control);
      return version;
    };
  }

  private Version version(Program program, Settings settings) {
    Program failed = program.withObstacles();
    if (failed.hasErrors()) {
      throw new CompileException(failed.diagnostics().getFirst());
    }
    return new Version(program, new Scene(program.analysis(), settings, cache));
  }

  public void show(Version version) {
    Program program = version.program;
    Scene scene = version.scene;
    Build before = build;
    Variant watched =
        before == null || before.watched == null
            ? null
            : before
                .watched
                .watch
                .followed(before.program.analysis(), program.analysis())
                .map(watch -> variant(program, scene, watch))
                .orElse(null);
    scene
        .overrides()
        .forEach((name, value) -> {
          if (!choices.values.containsKey(name)) {
            startingOverrides.put(name, value.number());
          }
        });
    build =
        new Build(
            program,
            scene,
            Inspector.findingNonFinite(scene.shader()),
            watched,
            configuredTextures(program, scene));
  }

  public boolean isCompiled() {
    return build != null;
  }

  public Scene scene() {
    return build().scene;
  }

  public Program program() {
    return build().program;
  }

  public List<Knob> knobs() {
    return Knob.of(program(), scene(), startingOverrides, choices.values);
  }

  public boolean reads(Uniform.Meaning meaning) {
    return (meaning == Uniform.Meaning.MOUSE && scene().hasPasses())
        || scene().uniforms().stream().anyMatch(uniform -> uniform.meaning() == meaning);
  }

  public boolean isAnimated() {
    return reads(Uniform.Meaning.TIME) || reads(Uniform.Meaning.FRAME) || scene().hasPasses();
  }

  public Geometry geometry() {
    List<Geometry> possible = scene().geometries();
    return possible.stream()
        .filter(each -> each.toString().equals(choices.mesh))
        .findFirst()
        .orElse(possible.getFirst());
  }

  /** Only fragment shaders have pixels to inspect, or to draw in blocks. */
  public boolean isInspectable() {
    return scene().entry().stage() == Stage.FRAGMENT && !scene().hasPasses();
  }

  /** From now on, draws the value at a selection in one of the program's files. */
  public void watch(String uri, Excerpt.Point start, Excerpt.Point end) {
    Build now = build();
    if (!isInspectable()) {
      throw new InputException("Only the values of a fragment shader can be previewed.");
    }
    Watch watch =
        Excerpt.find(now.program, uri, start, end)
            .flatMap(selection -> Watch.at(now.program.analysis(), selection))
            .orElseThrow(
                () -> new InputException("Choose a number or a vector inside a function."));
    build = now.watching(variant(now.program, now.scene, watch));
  }

  public void stopWatching() {
    build = build == null ? null : build.watching(null);
  }

  /** Draws a frame, in blocks of {@code step} pixels if it can. */
  public Findings draw(double time, int step, Picture picture, Control control) {
    Build now = build();
    Inputs inputs =
        now.scene.hasPasses()
            ? inputs(time, step).at(time, nextFrame(time, picture))
            : inputs(time, step);
    Watched watched = null;
    List<BufferTable> tables = List.of();
    if (now.watched != null && isInspectable()) {
      watched = drawValue(now.watched, inputs, picture, control);
    } else {
      List<TypedBuffer> buffers = now.scene.draw(emulator, inputs, picture, control);
      tables =
          buffers.stream()
              .filter(_ -> !now.scene.hasPicture())
              .flatMap(buffer -> BufferTable.of(buffer, now.program.analysis().language()))
              .toList();
    }
    List<NonFinite> nonFinite = List.of();
    if (choices.findsNonFinite && isInspectable()) {
      Image lines = blank(TexelFormat.R32UINT, picture);
      now.scene.drawVariant(now.findingNonFinite, emulator, inputs, lines, control);
      nonFinite = NonFinite.mark(picture, lines.buffer().words(), now.program);
    }
    return new Findings(watched, nonFinite, tables);
  }

  /** Traces a pixel of a picture. The result can be asked about any pass. */
  public Function<Inspection.@Nullable Choice, Inspection> inspect(
      double time, Picture picture, int x, int y, Control control) {
    Trace trace =
        scene().trace(emulator, inputs(time, 1), picture.width(), picture.height(), x, y, control);
    return new History(program(), scene().spirv(), trace)::inspection;
  }

  /**
   * Passes set up their memory in frame 0, so theirs are counted, and start again with that memory.
   */
  private int nextFrame(double time, Picture picture) {
    Drawn before = last;
    int frame =
        before != null
                && before.scene.equals(scene())
                && before.picture.equals(picture)
                && before.time <= time
            ? before.frame + 1
            : 0;
    last = new Drawn(scene(), picture, time, frame);
    return frame;
  }

  private Watched drawValue(Variant variant, Inputs inputs, Picture picture, Control control) {
    Watch watch = variant.watch;
    Image floats = blank(TexelFormat.RGBA32FLOAT, picture);
    variant.scene.drawVariant(variant.shader, emulator, inputs, floats, control);
    Analysis analysis = program().analysis();
    return new Watched(
        program().authored(watch.span().in(analysis.text())),
        analysis.language().spell(watch.type()),
        Excerpt.of(program(), watch.span()).orElse(null),
        ValueRange.paint(floats.buffer().words(), watch.type(), picture).orElse(null));
  }

  private Image blank(TexelFormat format, Picture like) {
    if (scratch == null
        || scratch.format() != format
        || scratch.width() != like.width()
        || scratch.height() != like.height()) {
      scratch = Image.of(format, like.width(), like.height());
    }
    Arrays.fill(scratch.buffer().words(), 0);
    return scratch;
  }

  private Variant variant(Program program, Scene plain, Watch watch) {
    Scene scene =
        watch.expression() == null
            ? plain
            : new Scene(program.analysis(), settings(program, watch.expression()), cache);
    return new Variant(watch, scene, Inspector.showing(scene.shader(), watch.line(), watch.name()));
  }

  private Settings settings(Program program, @Nullable Expr watched) {
    Map<String, Double> constants = new HashMap<>(program.settings().constants());
    choices.values.forEach((name, numbers) -> constants.put(name, numbers.getFirst()));
    boolean exists =
        new Items(program.analysis())
            .functions().stream()
                .map(found -> found.item().symbol())
                .anyMatch(
                    function -> function.stage() != null && function.name().equals(choices.entry));
    return new Settings(
        exists ? choices.entry : null,
        null,
        ShaderCompiler.declaredIn(program.analysis(), constants),
        watched);
  }

  private Inputs inputs(double time, int step) {
    Map<String, List<Double>> uniforms = new LinkedHashMap<>(program().settings().uniforms());
    // The later of two names for one uniform wins.
    uniforms.keySet().removeAll(choices.values.keySet());
    uniforms.putAll(choices.values);
    uniforms.keySet().removeAll(scene().overrides().keySet());
    Map<String, Picture> pictures = new HashMap<>(build().textures);
    pictures.putAll(choices.textures);
    return new Inputs(
        time,
        (int) Math.round(time * Inputs.FRAMES_PER_SECOND),
        choices.mouse,
        uniforms,
        pictures,
        geometry(),
        step);
  }

  private Map<String, Picture> configuredTextures(Program program, Scene scene) {
    Map<String, Picture> pictures = new HashMap<>();
    program
        .settings()
        .textures()
        .forEach((name, path) -> {
          if (scene.textures().contains(name)) {
            pictures.put(
                name,
                images.computeIfAbsent(
                    new ImageFile(path, path.toFile().lastModified()), _ -> read(path)));
          }
        });
    images.values().retainAll(pictures.values());
    return pictures;
  }

  private static Picture read(Path image) {
    try {
      return Picture.decode(Files.readAllBytes(image));
    } catch (IOException _) {
      throw new InputException("`" + image + "` cannot be read as a PNG, JPEG, GIF or BMP image.");
    }
  }

  private Build build() {
    if (build == null) {
      throw new InputException("There is no picture yet.");
    }
    return build;
  }
}
