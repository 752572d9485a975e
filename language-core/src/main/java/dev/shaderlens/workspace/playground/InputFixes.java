package dev.shaderlens.workspace.playground;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Offers to declare a playground's input in a file that is from no playground. */
final class InputFixes {
  private static final Map<String, String> WGSL_TYPES =
      Map.ofEntries(
          Map.entry("i_time", "f32"),
          Map.entry("i_resolution", "vec3f"),
          Map.entry("i_mouse", "vec4f"),
          Map.entry("i_frame", "u32"),
          Map.entry("iTime", "f32"),
          Map.entry("iResolution", "vec3f"),
          Map.entry("iMouse", "vec4f"));

  private InputFixes() {}

  static Diagnostic add(Analysis analysis, Diagnostic diagnostic) {
    String name =
        diagnostic.is(CommonProblem.UNKNOWN_NAME) ? diagnostic.span().in(analysis.text()) : "";
    boolean sksl = analysis.language().id().equals("sksl");
    if (!(sksl ? SkiaInputs.has(name) : WGSL_TYPES.containsKey(name))) {
      return diagnostic;
    }
    String declaration = sksl ? SkiaInputs.declarationOf(name) : inWgsl(name, analysis.text());
    // Before the declaration that uses it, which is after any directives.
    int start = analysis.at(diagnostic.span().start()).start();
    String line = analysis.lines().terminator();
    Edit edit = new Edit(Span.at(start), start == 0 ? declaration + line : line + declaration);
    return diagnostic.withFirstFix(new Diagnostic.Fix("Declare `" + name + "`", List.of(edit)));
  }

  private static String inWgsl(String name, String text) {
    long binding = Pattern.compile("@group\\(\\s*3\\s*\\)").matcher(text).results().count();
    return "@group(3) @binding("
        + binding
        + ") var<uniform> "
        + name
        + ": "
        + WGSL_TYPES.get(name)
        + ";";
  }
}
