package dev.shaderlens.preview;

import dev.shaderlens.constant.Values;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.host.TypedBuffer;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.lower.Items;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a compute.toys shader: every compute entry point in order, on buffers and pass textures that
 * last from frame to frame. The entry point {@link #PRESENT} of its prelude then shows the screen.
 */
final class Passes {
  static final String PRESENT = "_present";

  private static final Set<String> OWN =
      Set.of("screen", "_screen", "pass_in", "pass_out", "dispatch");
  private static final int PASS_LAYERS = 4;

  /** {@code dispatches} is 0 for a pass that runs only in the first frame. */
  private record Pass(
      IrModule.Entry entry, Shader shader, List<Integer> workgroups, int dispatches) {}

  /** What lasts between frames. */
  private record Memory(Image screen, Image written, Image read, Map<Variable, Buffer> buffers) {}

  private final IrModule module;
  private final List<Pass> passes;
  private final List<Integer> fixedSize;
  private @Nullable Memory memory;
  private int lastFrame;

  Passes(Analysis analysis, IrModule module, int[] spirv) {
    Map<String, List<Integer>> constants = new HashMap<>();
    for (Items.Found<Item.Global> global : new Items(analysis).globals()) {
      Symbol.Variable symbol = global.item().symbol();
      if (symbol.name().startsWith("_")
          && symbol.value() != null
          && symbol.type().scalar() != null) {
        constants.put(
            symbol.name(),
            Values.scalars(symbol.value()).stream()
                .map(number -> (int) Values.integer(number))
                .toList());
      }
    }
    this.module = module;
    this.fixedSize = constants.getOrDefault("_screen_size", List.of());
    this.passes =
        module.entries().stream()
            .filter(entry -> entry.stage() == Stage.COMPUTE)
            .map(entry ->
                new Pass(
                    entry,
                    Shader.load(spirv, entry.name()),
                    constants.getOrDefault("_workgroups_" + entry.name(), List.of()),
                    constants.getOrDefault("_dispatches_" + entry.name(), List.of(1)).getFirst()))
            .toList();
  }

  /** Whether the playground sets a uniform itself. */
  static boolean supplies(Uniform uniform) {
    return !uniform.name().startsWith("custom.") && !uniform.name().equals("time.elapsed");
  }

  /** The inputs, with the values that the playground supplies. */
  static Inputs complete(Inputs inputs) {
    List<Double> pointer =
        inputs.mouse().size() < 2 ? List.of(0.0, 0.0) : inputs.mouse().subList(0, 2);
    Map<String, List<Double>> uniforms = new HashMap<>(inputs.uniforms());
    uniforms.put("time.delta", List.of(1 / Inputs.FRAMES_PER_SECOND));
    uniforms.put("mouse", List.of(pointer.get(0), pointer.get(1), 1.0, 0.0, 0.0, 0.0, 0.0, 0.0));
    uniforms.put("_keyboard", Collections.nCopies(8, 0.0));
    return inputs.withUniforms(uniforms);
  }

  /** Runs one frame, and leaves the screen among the bindings. Going back in time starts afresh. */
  synchronized void run(
      Emulator emulator, Bindings bindings, int frame, Picture target, Control control) {
    int width = fixedSize.isEmpty() ? target.width() : fixedSize.get(0);
    int height = fixedSize.isEmpty() ? target.height() : fixedSize.get(1);
    Memory kept = memory;
    boolean first =
        kept == null
            || frame < lastFrame
            || kept.screen.width() != width
            || kept.screen.height() != height;
    Memory current = first || kept == null ? blank(width, height) : kept;
    Buffer dispatch = new Buffer(Integer.BYTES);
    module.globals().forEach(variable -> bind(bindings, variable, current, dispatch));
    // A frame that is cut short leaves nothing to build on.
    memory = null;
    for (Pass pass : passes) {
      List<Integer> size = pass.entry.workgroupSize();
      List<Integer> groups =
          pass.workgroups.size() == 3
              ? pass.workgroups
              : List.of(Math.ceilDiv(width, size.get(0)), Math.ceilDiv(height, size.get(1)), 1);
      for (int i = 0; i < Math.max(pass.dispatches, first ? 1 : 0); i++) {
        dispatch.words()[0] = i;
        emulator.dispatch(
            pass.shader, bindings, groups.get(0), groups.get(1), groups.get(2), control);
        int[] written = current.written.buffer().words();
        System.arraycopy(written, 0, current.read.buffer().words(), 0, written.length);
      }
    }
    memory = current;
    lastFrame = frame;
  }

  private Memory blank(int width, int height) {
    boolean usesPasses =
        module.globals().stream().anyMatch(variable -> variable.name().startsWith("pass_"));
    Supplier<Image> layers =
        () ->
            Image.layered(
                TexelFormat.RGBA16FLOAT,
                usesPasses ? width : 1,
                usesPasses ? height : 1,
                PASS_LAYERS,
                1);
    return new Memory(
        Image.of(TexelFormat.RGBA16FLOAT, width, height),
        layers.get(),
        layers.get(),
        new HashMap<>());
  }

  private static void bind(Bindings bindings, Variable variable, Memory memory, Buffer dispatch) {
    String name = variable.name();
    if (variable.space() == AddressSpace.STORAGE) {
      long elements = (long) PASS_LAYERS * memory.screen.width() * memory.screen.height();
      TypedBuffer.bind(
          bindings,
          variable,
          memory.buffers.computeIfAbsent(
              variable, _ -> TypedBuffer.allocate(variable, elements).buffer()));
    } else if (variable.type() instanceof Type.Sampler) {
      Sampler.Filter filter =
          name.startsWith("nearest") ? Sampler.Filter.NEAREST : Sampler.Filter.LINEAR;
      TypedBuffer.bind(
          bindings,
          variable,
          Sampler.of(
              filter,
              name.endsWith("_repeat") ? Sampler.Address.REPEAT : Sampler.Address.CLAMP_TO_EDGE));
    } else if (OWN.contains(name)) {
      TypedBuffer.bind(
          bindings,
          variable,
          switch (name) {
            case "pass_in" -> memory.read;
            case "pass_out" -> memory.written;
            case "dispatch" -> dispatch;
            default -> memory.screen;
          });
    }
  }

  /** Whether the passes bind a variable themselves. */
  static boolean owns(Variable variable) {
    return OWN.contains(variable.name()) || variable.space() == AddressSpace.STORAGE;
  }
}
