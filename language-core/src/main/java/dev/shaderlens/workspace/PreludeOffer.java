package dev.shaderlens.workspace;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Language;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A change to the configuration that gives a file a prelude.
 *
 * @param old absent if the configuration has to be created
 */
public record PreludeOffer(
    String title, Path configuration, @Nullable SourceFile old, String text) {
  /** Siblings are searched for an unknown name only in a folder of a usual size. */
  private static final int MOST_SIBLINGS = 500;

  /** For an unknown name, one for each sibling file that declares it. */
  public static List<PreludeOffer> about(Program program, Diagnostic diagnostic, Reader reader) {
    Path file = program.file().path().orElse(null);
    Path folder = file == null ? null : file.getParent();
    if (file == null
        || folder == null
        || !diagnostic.is(CommonProblem.UNKNOWN_NAME)
        || diagnostic.span().start() >= Program.ELSEWHERE) {
      return List.of();
    }
    Configuration configuration = Configuration.nearest(file, reader).orElse(null);
    if (configuration != null && configuration.mistake().isPresent()) {
      return List.of();
    }
    SourceFile old = configuration == null ? null : configuration.file();
    Path root = old == null ? folder : Configuration.folderOf(old);
    Language language = program.analysis().language();
    String name = diagnostic.span().in(program.analysis().text());
    return SourceFiles.children(folder).stream()
        .filter(sibling -> !sibling.equals(file))
        .filter(sibling -> Languages.ofFile(sibling.toString()).equals(Optional.of(language)))
        .limit(MOST_SIBLINGS)
        .filter(
            sibling -> reader.read(sibling).filter(it -> declares(language, it, name)).isPresent())
        .map(sibling -> of(old, root, file, sibling))
        .toList();
  }

  private static boolean declares(Language language, SourceFile file, String name) {
    String text = file.lines().text();
    return text.contains(name)
        && language.analyze(text).declarations().stream()
            .anyMatch(placed -> placed.declaration().global(name).isPresent());
  }

  private static PreludeOffer of(@Nullable SourceFile old, Path root, Path shader, Path prelude) {
    JsonObject json =
        JsonParser.parseString(old == null ? "{}" : old.lines().text()).getAsJsonObject();
    if (!json.has("shaders")) {
      json.add("shaders", new JsonArray());
    }
    JsonObject rule = new JsonObject();
    rule.addProperty("files", relative(root, shader).replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0"));
    rule.addProperty("prelude", relative(root, prelude));
    json.getAsJsonArray("shaders").add(rule);
    return new PreludeOffer(
        "Add `" + prelude.getFileName() + "` as a prelude",
        root.resolve(Configuration.FILE_NAME),
        old,
        new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n");
  }

  private static String relative(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
