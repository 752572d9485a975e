package dev.shaderlens.preview.live;

import com.google.gson.annotations.SerializedName;
import dev.shaderlens.host.Scalars;
import dev.shaderlens.lower.Items;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Uniform;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.workspace.Program;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A control for a uniform or an override.
 *
 * @param columns how many of the values belong side by side
 * @param min with {@code max}, the range of a slider; other values are allowed
 * @param changed whether the user has set it
 */
public record Knob(
    String name,
    String type,
    Kind kind,
    List<Double> values,
    int columns,
    double min,
    double max,
    boolean integer,
    boolean changed) {
  private static final int MAX_VALUES = 32;
  private static final Pattern SWITCH =
      Pattern.compile("(?:.*\\.)?(?:enable|disable|use|show|is|has|invert)(?:d?|[_A-Z].*)");

  public enum Kind {
    @SerializedName("slider")
    SLIDER,
    @SerializedName("color")
    COLOR,
    @SerializedName("toggle")
    TOGGLE,
    @SerializedName("grid")
    GRID
  }

  /** The controls of a scene, at the values that {@code chosen} has or else at their start. */
  static List<Knob> of(
      Program program,
      Scene scene,
      Map<String, Double> startingOverrides,
      Map<String, List<Double>> chosen) {
    Set<String> declared =
        new Items(program.analysis())
            .globals().stream()
                .map(found -> found.item().symbol().name())
                .collect(Collectors.toSet());
    Stream<Knob> uniforms =
        scene.uniforms().stream()
            .filter(uniform -> !uniform.meaning().isAutomatic())
            .filter(uniform -> Scalars.of(uniform.type(), 0).count() <= MAX_VALUES)
            .map(uniform ->
                of(
                    program,
                    asWritten(uniform, declared),
                    uniform.type(),
                    uniform.meaning(),
                    start(uniform, program)));
    Stream<Knob> overrides =
        scene.overrides().entrySet().stream()
            .map(each ->
                of(
                    program,
                    each.getKey(),
                    each.getValue().type(),
                    Uniform.Meaning.OTHER,
                    List.of(
                        startingOverrides.getOrDefault(each.getKey(), each.getValue().number()))));
    return Stream.concat(uniforms, overrides).map(knob -> knob.at(chosen.get(knob.name))).toList();
  }

  /** Lowering gathers SkSL's loose uniforms in a block, whose name the author has never seen. */
  private static String asWritten(Uniform uniform, Set<String> declared) {
    return declared.contains(uniform.variable().name())
        ? uniform.name()
        : uniform.name().substring(uniform.name().indexOf('.') + 1);
  }

  private static List<Double> start(Uniform uniform, Program program) {
    List<Double> plain = uniform.startValue(Inputs.DEFAULT, 1, 1);
    return program.settings().uniforms().entrySet().stream()
        .filter(configured -> ("." + uniform.name()).endsWith("." + configured.getKey()))
        .map(configured -> overlaid(plain, configured.getValue()))
        .reduce(plain, (_, later) -> later);
  }

  private static Knob of(
      Program program, String name, Type type, Uniform.Meaning meaning, List<Double> start) {
    Scalar scalar = Scalars.of(type, 0).findFirst().orElseThrow().type();
    double largest = start.stream().mapToDouble(Math::abs).max().orElse(0);
    Kind kind;
    if (!(type instanceof Scalar || type instanceof Type.Vector)) {
      kind = Kind.GRID;
    } else if (meaning == Uniform.Meaning.COLOR) {
      kind = Kind.COLOR;
    } else {
      kind =
          type == Scalar.BOOL
                  || (type instanceof Scalar
                      && scalar.isInteger()
                      && SWITCH.matcher(name).matches())
              ? Kind.TOGGLE
              : Kind.SLIDER;
    }
    double max =
        scalar.isInteger() ? Math.max(16, 2 * largest) : largest < 1 ? 1 : Math.ceil(2 * largest);
    boolean signed =
        !scalar.isUnsigned()
            && start.stream().anyMatch(value -> value < 0 || (value == 0 && scalar.isFloat()));
    int columns = kind == Kind.GRID ? Math.clamp(type.part(0).partCount(), 1, 4) : 1;
    return new Knob(
        name,
        program.analysis().language().spell(type),
        kind,
        start,
        columns == 1 && kind == Kind.GRID ? 4 : columns,
        signed ? -max : 0,
        max,
        !scalar.isFloat(),
        false);
  }

  private Knob at(@Nullable List<Double> chosen) {
    return chosen == null
        ? this
        : new Knob(name, type, kind, overlaid(values, chosen), columns, min, max, integer, true);
  }

  /** An edit may have changed how many numbers there are. */
  private static List<Double> overlaid(List<Double> below, List<Double> above) {
    return IntStream.range(0, below.size())
        .mapToObj(i -> (i < above.size() ? above : below).get(i))
        .toList();
  }
}
