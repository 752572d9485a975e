package dev.shaderlens.workspace.playground;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Resources;
import dev.shaderlens.text.Search;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.preprocess.Preprocessor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises a playground's code, and adds what the playground would. */
public final class Playgrounds {
  private static final Pattern SHADERTOY = Pattern.compile("\\bfn\\s+shader_main\\s*\\(");
  private static final Pattern SKIA_MAIN =
      Pattern.compile("\\bmain\\s*\\(\\s*\\w+\\s+fragCoord\\s*\\)");
  private static final Pattern BEFORE_DECLARED_NAME =
      Pattern.compile("[^/]*(?:\\b(?:float|half|vec|shader)\\d?\\s+|uniform[^;]*,\\s*)");
  private static final Pattern UNIFORM =
      Pattern.compile("(?m)^[ \\t]*(?:layout\\(\\w+\\)\\s*)?uniform\\s+\\w+\\s+([^;]*);");

  /** The inputs of shaders.skia.org, with their types. */
  private static final Map<String, String> SKIA_INPUTS =
      new TreeMap<>(
          Map.of(
              "iResolution",
              "float3",
              "iTime",
              "float",
              "iMouse",
              "float4",
              "iImageResolution",
              "float3",
              "iImage1",
              "shader"));

  /** The inputs that WGSL playgrounds have, for the fix in a file that is from none. */
  private static final Map<String, String> WGSL_INPUTS =
      Map.of(
          "i_time",
          "f32",
          "i_resolution",
          "vec3f",
          "i_mouse",
          "vec4f",
          "i_frame",
          "u32",
          "iTime",
          "f32",
          "iResolution",
          "vec3f",
          "iMouse",
          "vec4f");

  private Playgrounds() {}

  /** Also carries out the preprocessor lines of WGSL, because compute.toys has some of its own. */
  public static void apply(Draft draft, Reader reader) {
    String named = draft.settings.playground();
    String text = draft.text.text();
    draft.amend(Playgrounds::offerDeclaration);
    if (draft.language.id().equals("sksl")) {
      if ("shaders.skia.org".equals(named) || (named == null && isFromSkia(draft))) {
        declareSkiaInputs(draft);
      }
    } else if ("compute.toys".equals(named)
        || (named == null && ComputeToys.recognizes(draft.text.lines()))) {
      ComputeToys.apply(draft, reader);
    } else {
      Preprocessor.run(draft, reader);
      if ("shadertoy".equals(named)
          || (named == null
              && draft.text.lines().contains("shader_main")
              && !text.contains("@fragment")
              && SHADERTOY.matcher(text).find())) {
        append(draft, Resources.text(Playgrounds.class, "shadertoy.wgsl.txt"));
      }
    }
  }

  /**
   * Adds the paragraphs of a prelude, but for those that declare a name that the file has itself.
   */
  static void append(Draft draft, String prelude) {
    Pattern declared =
        Pattern.compile(
            "(?m)^(?:@.*?)?(?:fn|struct|alias|const|override|var(?:<[^>]*>)?)\\s+(\\w+)");
    Set<String> own =
        declared
            .matcher(draft.text.text())
            .results()
            .map(match -> match.group(1))
            .collect(Collectors.toSet());
    String missing =
        Pattern.compile("\\R\\R")
            .splitAsStream(prelude)
            .filter(
                paragraph ->
                    declared
                        .matcher(paragraph)
                        .results()
                        .noneMatch(match -> own.contains(match.group(1))))
            .collect(Collectors.joining("\n", "\n", ""));
    draft.change(text -> new MappedText.Builder().copy(text).add(missing, null).build());
  }

  /** The site has no way to declare other uniforms, and names the parameter of {@code main} so. */
  private static boolean isFromSkia(Draft draft) {
    String text = draft.text.text();

    boolean possible =
        !draft.embedded
            && draft.settings.preludes().isEmpty()
            && !draft.file.name().toLowerCase(Locale.ROOT).endsWith(".agsl");
    List<String> missing = possible ? missingSkiaInputs(text) : List.of();
    return !missing.isEmpty()
        && SKIA_INPUTS.keySet().containsAll(uniforms(text))
        && (missing.size() > 1
            || text.contains("shaders.skia.org")
            || SKIA_MAIN.matcher(text).find());
  }

  private static List<String> uniforms(String text) {
    return UNIFORM
        .matcher(text)
        .results()
        .flatMap(match -> Pattern.compile("\\s*,\\s*").splitAsStream(match.group(1).strip()))
        .toList();
  }

  private static List<String> missingSkiaInputs(String text) {
    return SKIA_INPUTS.keySet().stream().filter(name -> isUsedButNotDeclared(name, text)).toList();
  }

  private static void declareSkiaInputs(Draft draft) {
    String declarations =
        missingSkiaInputs(draft.text.text()).stream()
            .map(name -> "uniform " + SKIA_INPUTS.get(name) + " " + name + ";\n")
            .collect(Collectors.joining());
    int start =
        Pattern.compile("(?m)^#version.*\\R")
            .matcher(draft.text.text())
            .results()
            .mapToInt(java.util.regex.MatchResult::end)
            .findFirst()
            .orElse(0);
    draft.change(
        text ->
            new MappedText.Builder()
                .copy(text, new Span(0, start))
                .add(declarations, null)
                .copy(text, new Span(start, text.text().length()))
                .build());
  }

  /** A playground's input that is unknown elsewhere gets a fix that declares it. */
  private static Diagnostic offerDeclaration(Analysis analysis, Diagnostic diagnostic) {
    String name =
        diagnostic.is(CommonProblem.UNKNOWN_NAME) ? diagnostic.span().in(analysis.text()) : "";
    boolean sksl = analysis.language().id().equals("sksl");
    String type = (sksl ? SKIA_INPUTS : WGSL_INPUTS).get(name);
    if (type == null) {
      return diagnostic;
    }
    int binding =
        (int) Pattern.compile("@group\\(\\s*3\\s*\\)").matcher(analysis.text()).results().count();
    String declaration =
        sksl
            ? "uniform " + type + " " + name + ";"
            : "@group(3) @binding(" + binding + ") var<uniform> " + name + ": " + type + ";";
    // Before the declaration that uses it, which is after any directives.
    Placed user = analysis.at(diagnostic.span().start());
    String line = analysis.lines().terminator();
    Edit edit =
        new Edit(
            Span.at(user.start()), user.start() == 0 ? declaration + line : line + declaration);
    return diagnostic.withFirstFix(new Diagnostic.Fix("Declare `" + name + "`", List.of(edit)));
  }

  private static boolean isUsedButNotDeclared(String name, String text) {
    Search uses = new Search(name, "\\b" + name + "\\b");
    return uses.isIn(text)
        && uses.matchesIn(text)
            .map(use -> text.substring(text.lastIndexOf('\n', use.start()) + 1, use.start()))
            .noneMatch(BEFORE_DECLARED_NAME.asMatchPredicate());
  }
}
