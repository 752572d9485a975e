package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Draft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The wgsl-play component: its module {@code env}, and the attributes that describe its inputs. */
final class WgslPlay {
  /** The package by which {@code env} finds the shader's own structure of uniforms. */
  static final String ROOT = "_root";

  private static final String UNIFORMS = "@group(0) @binding(0) var<uniform> u: %s;\n";

  static final String DEFAULT_ENVIRONMENT =
      UNIFORMS.formatted("Uniforms") + "struct Uniforms { resolution: vec2f, time: f32 }\n";

  private static final Pattern SIGN =
      Pattern.compile("\\benv::|@(?:uniforms\\s+struct|toy\\s+@fragment)\\b");
  private static final Set<String> RESOURCES = Set.of("texture", "sampler", "buffer");
  private static final Set<String> MARKS =
      Set.of("uniforms", "auto", "range", "color", "toggle", "toy");

  private WgslPlay() {}

  static boolean recognizes(Draft draft) {
    Lines lines = draft.text.lines();
    return (lines.contains("env::") || lines.contains("@uniforms") || lines.contains("@toy"))
        && SIGN.matcher(lines.text()).find();
  }

  /** Turns the attributes into bindings and start values, and gives the text of {@code env}. */
  static String apply(Draft draft) {
    Tokens tokens = new Tokens(draft.text.text());
    List<Edit> edits = new ArrayList<>();
    Map<String, List<Double>> startValues = new LinkedHashMap<>();
    String environment = DEFAULT_ENVIRONMENT;
    int bindings = 0;
    for (int sign = 0; sign < tokens.count(); sign++) {
      String name = tokens.is(sign, "@") ? tokens.word(sign + 1) : "";
      if (RESOURCES.contains(name) || MARKS.contains(name)) {
        Span span = tokens.span(sign, tokens.afterAttribute(sign));
        int target = tokens.afterAttributes(sign);
        edits.add(
            new Edit(
                span, RESOURCES.contains(name) ? "@group(0) @binding(" + ++bindings + ")" : " "));
        startValue(name, span.in(draft.text.text()))
            .ifPresent(value -> startValues.put("u." + tokens.word(target), value));
        if (name.equals("uniforms") && tokens.is(target, "struct")) {
          environment = UNIFORMS.formatted(ROOT + "::" + tokens.word(target + 1));
        }
        sign = tokens.afterAttribute(sign) - 1;
      }
    }
    draft.text = draft.text.edited(edits);
    draft.settings = draft.settings.withDefaults(startValues);
    if (environment.equals(DEFAULT_ENVIRONMENT) && !draft.text.text().contains("@fragment")) {
      // The file that imports this one may declare more uniforms.
      draft.excuse(_ ->
          diagnostic ->
              diagnostic.is(CommonProblem.UNKNOWN_MEMBER)
                  && diagnostic.message().startsWith("`Uniforms"));
    }
    return environment;
  }

  /** A range's arguments are its least and greatest value, its step, and where it starts. */
  private static Optional<List<Double>> startValue(String attribute, String written) {
    List<Double> numbers =
        Pattern.compile("-?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?")
            .matcher(written)
            .results()
            .map(number -> Double.valueOf(number.group()))
            .toList();
    return Optional.of(
            switch (attribute) {
              case "range" -> numbers.stream().skip(numbers.size() > 3 ? 3 : 0).limit(1).toList();
              case "color" -> numbers;
              case "toggle" -> numbers.isEmpty() ? List.of(0.0) : numbers;
              default -> List.<Double>of();
            })
        .filter(value -> !value.isEmpty());
  }
}
