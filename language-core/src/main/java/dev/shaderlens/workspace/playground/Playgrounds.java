package dev.shaderlens.workspace.playground;

import dev.shaderlens.text.Resources;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Playground;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.preprocess.Preprocessor;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises a playground's code, and adds what the playground would. */
public final class Playgrounds {
  private static final Pattern SHADERTOY = Pattern.compile("\\bfn\\s+shader_main\\s*\\(");

  private Playgrounds() {}

  /** Also carries out the preprocessor lines of WGSL, because compute.toys has some of its own. */
  public static void apply(Draft draft, Reader reader) {
    draft.amend(InputFixes::add);
    if (draft.language.id().equals("sksl")) {
      if (Playground.SKIA.isHomeOf(draft, SkiaInputs::areExpectedBy)) {
        SkiaInputs.declare(draft);
      }
    } else if (Playground.COMPUTE_TOYS.isHomeOf(draft, ComputeToys::recognizes)) {
      ComputeToys.apply(draft, reader);
    } else {
      boolean shadertoy = Playground.SHADERTOY.isHomeOf(draft, Playgrounds::isShadertoy);
      Preprocessor.run(draft, reader);
      if (shadertoy) {
        append(draft, Resources.text(Playgrounds.class, "shadertoy.wgsl.txt"));
      }
    }
  }

  private static boolean isShadertoy(Draft draft) {
    String text = draft.text.text();
    return draft.text.lines().contains("shader_main")
        && !text.contains("@fragment")
        && SHADERTOY.matcher(text).find();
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
            .filter(paragraph ->
                declared
                    .matcher(paragraph)
                    .results()
                    .noneMatch(match -> own.contains(match.group(1))))
            .collect(Collectors.joining("\n", "\n", ""));
    draft.change(text -> new MappedText.Builder().copy(text).add(missing, null).build());
  }
}
