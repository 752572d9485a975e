package dev.shaderlens.host;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.resource.Resource;
import dev.shaderlens.emulator.resource.Sampler;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.wgsl.Wgsl;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** One dispatch of a WGSL compute shader, with its resources as bytes: a line of a jobs file. */
public record Job(
    @Nullable JsonElement id,
    @Nullable String source,
    @Nullable String entry,
    @Nullable Map<String, Double> constants,
    @Nullable List<Integer> workgroups,
    @Nullable List<Binding> bindings) {
  /** {@code data} is base64. A texture's texels are tightly packed, and a sampler has none. */
  public record Binding(
      int group,
      int binding,
      @Nullable String data,
      @Nullable Texture texture,
      @Nullable SamplerState sampler) {
    Output outputIn(Bindings bound) {
      byte[] bytes = bound.buffer(new Bindings.Slot(group, binding)).toBytes();
      return new Output(group, binding, Base64.getEncoder().encodeToString(bytes));
    }

    Resource resource() {
      if (sampler != null) {
        return Sampler.of(
            named(Sampler.Filter.class, sampler.filter),
            named(Sampler.Address.class, sampler.address));
      }
      Buffer buffer = Buffer.of(Base64.getDecoder().decode(required(data, "data")));
      if (texture == null) {
        return buffer;
      }
      List<Integer> size = threeAxes(required(texture.size, "size"), 1);
      TexelFormat format = named(TexelFormat.class, texture.format);
      if ((double) size.get(0) * size.get(1) * size.get(2) * format.bytes() > buffer.size()) {
        throw new InputException(
            "The texture at binding " + binding + " has too little data for its size.");
      }
      return Image.over(buffer, format, size.get(0), size.get(1), size.get(2));
    }
  }

  public record Texture(@Nullable List<Integer> size, @Nullable String format) {}

  public record SamplerState(@Nullable String filter, @Nullable String address) {}

  /** A binding's bytes after the dispatch, in base64. */
  public record Output(int group, int binding, String data) {}

  /** Fills up one to three counts with ones. */
  public static List<Integer> threeAxes(List<Integer> counts, int least) {
    if (counts.isEmpty()
        || counts.size() > 3
        || counts.stream().anyMatch(count -> count == null || count < least)) {
      throw new InputException(
          "Expected one to three numbers of at least " + least + ", not " + counts + ".");
    }
    return Stream.concat(counts.stream(), Stream.of(1, 1)).limit(3).toList();
  }

  public IrModule lower() {
    PipelineOptions options =
        new PipelineOptions(
            entry == null ? Set.of() : Set.of(entry), constants == null ? Map.of() : constants);
    return ShaderCompiler.lower(Wgsl.LANGUAGE.analyze(required(source, "source")), options);
  }

  /**
   * Runs a line of a jobs file, and gives its {@code id} with its {@code bindings} or an {@code
   * error}.
   */
  public static JsonObject answer(String line, Emulator emulator, Control control) {
    Gson gson = new Gson();
    JsonObject answer = new JsonObject();
    answer.add("id", null);
    try {
      JsonObject json = JsonParser.parseString(line).getAsJsonObject();
      answer.add("id", json.get("id"));
      answer.add(
          "bindings", gson.toJsonTree(gson.fromJson(json, Job.class).run(emulator, control)));
    } catch (RuntimeException e) {
      // Whatever is wrong with one job, the others still run.
      answer.addProperty("error", reason(e));
    }
    return answer;
  }

  /** The first line of what went wrong, without the exceptions that wrap it. */
  public static String reason(Throwable failure) {
    Throwable cause = ExceptionUtils.getRootCause(failure);
    return Objects.requireNonNullElse(cause.getMessage(), cause.toString())
        .lines()
        .findFirst()
        .orElse("");
  }

  public List<Output> run(Emulator emulator, Control control) {
    ComputeShader shader = new ComputeShader(lower());
    return run((bound, counts) -> shader.dispatch(emulator, bound, counts, control));
  }

  /** Binds the resources, lets {@code dispatch} work on them, and reads them back. */
  public List<Output> run(BiConsumer<Bindings, List<Integer>> dispatch) {
    List<Binding> all = bindings == null ? List.of() : bindings;
    Bindings bound = new Bindings();
    all.forEach(each -> bound.bind(each.group, each.binding, each.resource()));
    dispatch.accept(bound, threeAxes(workgroups == null ? List.of(1) : workgroups, 0));
    return all.stream()
        .filter(each -> each.sampler == null)
        .map(each -> each.outputIn(bound))
        .toList();
  }

  private static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw new InputException("The job lacks `" + field + "`.");
    }
    return value;
  }

  private static <T extends Enum<T>> T named(Class<T> type, @Nullable String name) {
    return Stream.of(type.getEnumConstants())
        .filter(each -> each.name().replace('_', '-').equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() ->
            new InputException("`" + name + "` is not a known " + type.getSimpleName() + "."));
  }
}
