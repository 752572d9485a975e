package dev.shaderlens.host;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Resource;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compute entry point that is ready to be dispatched. */
public final class ComputeShader {
  private static final int IMAGE_SIDE = 16;

  private final IrModule module;
  private final IrModule.Entry entry;
  private final Shader shader;

  /** Takes the first compute entry point of a module. */
  public ComputeShader(IrModule module) {
    this.module = module;
    this.entry =
        module.entries().stream()
            .filter(each -> each.stage() == Stage.COMPUTE)
            .findFirst()
            .orElseThrow(
                () -> CompileProblem.NO_ENTRY_POINT.raise(Span.at(0), "compute entry point"));
    this.shader = Shader.load(Programs.spirv(module), entry.name());
  }

  public void dispatch(
      Emulator emulator, Bindings bindings, List<Integer> workgroups, Control control) {
    Programs.run(
        module,
        () ->
            emulator.dispatch(
                shader,
                bindings,
                workgroups.get(0),
                workgroups.get(1),
                workgroups.get(2),
                control));
  }

  /**
   * Dispatches with buffers that start as {@code given}, by name, or else as zeros.
   *
   * @return the buffers, texel buffers and written textures afterwards, by name
   */
  public JsonObject run(
      Emulator emulator,
      Map<String, JsonElement> given,
      List<Integer> workgroups,
      Control control) {
    List<Variable> variables =
        entry.procedure().globals().stream().filter(Variable::isResource).toList();
    requireKnown(given.keySet(), variables);
    // An array that is given no length is as long as the longest that is, or else has an element
    // for each invocation.
    long usual =
        variables.stream()
            .mapToLong(each -> length(each, given.get(each.name())))
            .filter(length -> length > 0)
            .max()
            .orElseGet(() -> invocations(workgroups));
    Bindings bindings = new Bindings();
    Map<String, Supplier<JsonElement>> results = new LinkedHashMap<>();
    for (Variable variable : variables) {
      JsonElement json = given.get(variable.name());
      long length = length(variable, json);
      TypedBuffer.bind(
          bindings, variable, resource(variable, json, length > 0 ? length : usual, results));
    }
    dispatch(emulator, bindings, workgroups, control);
    JsonObject all = new JsonObject();
    results.forEach((name, result) -> all.add(name, result.get()));
    return all;
  }

  private static void requireKnown(Set<String> given, List<Variable> variables) {
    List<String> buffers =
        variables.stream()
            .filter(each -> each.space().isHostShared() || Handles.isTexelBuffer(each.type()))
            .map(Variable::name)
            .toList();
    for (String name : given) {
      if (!buffers.contains(name)) {
        throw InputException.unknown("buffer", name, buffers);
      }
    }
  }

  /** Stops at the largest {@code long}, rather than overflow. */
  private long invocations(List<Integer> workgroups) {
    return (long)
        Stream.concat(workgroups.stream(), entry.workgroupSize().stream())
            .mapToDouble(count -> count)
            .reduce(1, (a, b) -> a * b);
  }

  private static Resource resource(
      Variable variable,
      @Nullable JsonElement json,
      long length,
      Map<String, Supplier<JsonElement>> results) {
    if (variable.type() instanceof Type.Sampler) {
      return Handles.sampler();
    }
    if (variable.space().isHostShared()) {
      TypedBuffer buffer = TypedBuffer.allocate(variable, length);
      if (json != null) {
        BufferJson.write(buffer.type(), 0, buffer.buffer(), json, variable.name());
      }
      results.put(variable.name(), buffer::toJson);
      return buffer.buffer();
    }
    TextureType type = TextureAccess.textureOf(variable.address());
    Image image;
    if (Handles.isTexelBuffer(type)) {
      image = Handles.blank(type, (int) Math.min(length, 1 << 24), 1);
    } else {
      image =
          type.access().canRead()
              ? Handles.filled(type, TestImage.of(IMAGE_SIDE, IMAGE_SIDE))
              : Handles.blank(type, IMAGE_SIDE, IMAGE_SIDE);
    }
    if (json != null) {
      TexelJson.write(image, json, variable.name());
    }
    if (Handles.isTexelBuffer(type) || type.access().canWrite()) {
      results.put(variable.name(), () -> TexelJson.read(image));
    }
    return Handles.resource(variable, image);
  }

  private static long length(Variable variable, @Nullable JsonElement json) {
    if (json == null) {
      return 0;
    }
    return BufferJson.length(
        variable.type() instanceof TextureType type && type.format() != null
            ? TexelJson.arrayType(type.format(), Count.RUNTIME)
            : variable.type(),
        json);
  }
}
