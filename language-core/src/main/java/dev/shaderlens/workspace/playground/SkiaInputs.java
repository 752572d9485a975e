package dev.shaderlens.workspace.playground;

import dev.shaderlens.text.Search;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.MappedText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The uniforms that shaders.skia.org declares for a shader. */
final class SkiaInputs {
  private static final Map<String, String> TYPES =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("iResolution", "float3"),
              Map.entry("iTime", "float"),
              Map.entry("iMouse", "float4"),
              Map.entry("iImageResolution", "float3"),
              Map.entry("iImage1", "shader")));

  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(\\s*\\w+\\s+fragCoord\\s*\\)");
  private static final Pattern BEFORE_DECLARED_NAME =
      Pattern.compile("[^/]*(?:\\b(?:float|half|vec|shader)\\d?\\s+|uniform[^;]*,\\s*)");
  private static final Pattern UNIFORM =
      Pattern.compile("(?m)^[ \\t]*(?:layout\\(\\w+\\)\\s*)?uniform\\s+\\w+\\s+([^;]*);");

  private SkiaInputs() {}

  /** The site has no way to declare other uniforms, and names the parameter of {@code main} so. */
  static boolean areExpectedBy(Draft draft) {
    String text = draft.text.text();

    boolean possible =
        !draft.embedded
            && draft.settings.preludes().isEmpty()
            && !draft.file.name().toLowerCase(Locale.ROOT).endsWith(".agsl");
    List<String> missing = possible ? missing(text) : List.of();
    return !missing.isEmpty()
        && TYPES.keySet().containsAll(uniforms(text))
        && (missing.size() > 1 || text.contains("shaders.skia.org") || MAIN.matcher(text).find());
  }

  static void declare(Draft draft) {
    String declarations =
        missing(draft.text.text()).stream()
            .map(name -> declarationOf(name) + "\n")
            .collect(Collectors.joining());
    int start =
        Pattern.compile("(?m)^#version.*\\R")
            .matcher(draft.text.text())
            .results()
            .mapToInt(MatchResult::end)
            .findFirst()
            .orElse(0);
    draft.change(text ->
        new MappedText.Builder()
            .copy(text, new Span(0, start))
            .add(declarations, null)
            .copy(text, new Span(start, text.text().length()))
            .build());
  }

  static boolean has(String name) {
    return TYPES.containsKey(name);
  }

  static String declarationOf(String name) {
    return "uniform " + TYPES.get(name) + " " + name + ";";
  }

  private static List<String> uniforms(String text) {
    return UNIFORM
        .matcher(text)
        .results()
        .flatMap(match -> Pattern.compile("\\s*,\\s*").splitAsStream(match.group(1).strip()))
        .toList();
  }

  private static List<String> missing(String text) {
    return TYPES.keySet().stream().filter(name -> isUsedButNotDeclared(name, text)).toList();
  }

  private static boolean isUsedButNotDeclared(String name, String text) {
    Search uses = new Search(name, "\\b" + name + "\\b");
    return uses.isIn(text)
        && uses.matchesIn(text)
            .map(use -> text.substring(text.lastIndexOf('\n', use.start()) + 1, use.start()))
            .noneMatch(BEFORE_DECLARED_NAME.asMatchPredicate());
  }
}
