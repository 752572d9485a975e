package dev.shaderlens.workspace.playground;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Resources;
import dev.shaderlens.text.Search;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.preprocess.Preprocessor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * compute.toys: its prelude and directives. What the preview has to know of them becomes constants,
 * which {@code preview.Passes} reads.
 */
final class ComputeToys {
  private static final Search OWN_DIRECTIVE =
      Search.ofDirective("(?:storage|workgroup_count|dispatch_once|dispatch_count)\\b");
  private static final Search WRITES_SCREEN =
      new Search("textureStore", "\\btextureStore\\s*\\(\\s*screen\\s*,");
  private static final Pattern DECLARES_SCREEN = Pattern.compile("\\bscreen\\s*:");
  private static final Pattern CUSTOM = Pattern.compile("\\bcustom\\s*\\.\\s*(\\w+)");

  /** The size of the screen for a shader that is compiled for one size. */
  private static final Map<String, String> SCREEN =
      Map.of("SCREEN_WIDTH", "1280", "SCREEN_HEIGHT", "720");

  private int buffers;

  private ComputeToys() {}

  static boolean recognizes(Draft draft) {
    Lines lines = draft.text.lines();
    String text = lines.text();
    return OWN_DIRECTIVE.isIn(text)
        || (lines.contains("textureStore")
            && WRITES_SCREEN.isIn(text)
            && !DECLARES_SCREEN.matcher(text).find()
            && !text.contains("@group")
            && !text.contains("import "));
  }

  static void apply(Draft draft, Reader reader) {
    boolean fixedSize = SCREEN.keySet().stream().anyMatch(draft.text.text()::contains);
    Preprocessor.run(draft, reader, new ComputeToys()::translate, SCREEN);
    // The site keeps the names of the sliders apart from the code, so they are known by their uses.
    String sliders =
        CUSTOM
            .matcher(draft.text.text())
            .results()
            .map(use -> use.group(1) + ": f32,")
            .distinct()
            .collect(Collectors.joining(" "));
    String size =
        fixedSize
            ? "const _screen_size = vec2("
                + SCREEN.get("SCREEN_WIDTH")
                + ", "
                + SCREEN.get("SCREEN_HEIGHT")
                + ");\n\n"
            : "";
    Playgrounds.append(
        draft,
        "struct Custom { "
            + (sliders.isEmpty() ? "_unused: f32" : sliders)
            + " }\n\n"
            + size
            + aliases()
            + Resources.text(ComputeToys.class, "compute-toys.wgsl.txt"));
  }

  private Optional<String> translate(String directive, String argument) {
    String[] words = argument.split("\\s+", 2);
    String rest = words.length < 2 ? "" : words[1].replaceFirst(";$", "");
    return Optional.ofNullable(
        switch (directive) {
          case "storage" ->
              "@group(1) @binding("
                  + buffers++
                  + ") var<storage, read_write> "
                  + words[0]
                  + ": "
                  + rest
                  + ";";
          case "workgroup_count" ->
              "const _workgroups_" + words[0] + " = vec3(" + rest.replaceAll("\\s+", ", ") + ");";
          case "dispatch_count" -> "const _dispatches_" + words[0] + " = " + rest + ";";
          case "dispatch_once" -> "const _dispatches_" + words[0] + " = 0;";
          default -> null;
        });
  }

  /** HLSL's names for the scalars, vectors and matrices. */
  private static String aliases() {
    Map<String, String> aliases =
        new TreeMap<>(Map.of("int", "i32", "uint", "u32", "float", "f32"));
    for (int size = 2; size <= 4; size++) {
      for (String scalar : List.of("int", "uint", "float", "bool")) {
        aliases.put(scalar + size, "vec" + size + "<" + aliases.getOrDefault(scalar, scalar) + ">");
      }
      for (int rows = 2; rows <= 4; rows++) {
        aliases.put("float" + size + "x" + rows, "mat" + size + "x" + rows + "f");
      }
    }
    return aliases.entrySet().stream()
        .map(alias -> "alias " + alias.getKey() + " = " + alias.getValue() + ";\n\n")
        .collect(Collectors.joining());
  }
}
