package dev.shaderlens.workspace;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files that the host places before a shader. */
public final class Preludes {
  /** Siblings are searched for an unknown name only in a folder of a usual size. */
  private static final int MOST_SIBLINGS = 500;

  /** A change to the configuration; {@code old} is absent if the file has to be created. */
  public record Offer(String title, Path configuration, @Nullable SourceFile old, String text) {}

  private Preludes() {}

  /** A file that is itself among its preludes gets only those before it. */
  static void prepend(Draft draft, Reader reader) {
    if (draft.settings.preludes().isEmpty()) {
      return;
    }
    MappedText.Builder joined = new MappedText.Builder();
    Set<Path> seen = new HashSet<>();
    for (FileSettings.Prelude prelude : draft.settings.preludes()) {
      if (draft.file.path().equals(Optional.of(prelude.path()))) {
        break;
      }
      boolean otherLanguage =
          Languages.ofFile(prelude.path().toString())
              .filter(l -> !l.equals(draft.language))
              .isPresent();
      if (!otherLanguage && seen.add(prelude.path())) {
        Optional<SourceFile> found = reader.read(prelude.path());
        found.ifPresent(file -> joined.copy(MappedText.of(file)).add("\n", null));
        if (found.isEmpty()) {
          draft.report(
              WorkspaceProblem.MISSING_PRELUDE.at(
                  draft.place(prelude.named()), prelude.path().getFileName()));
          draft.excuse(_ -> diagnostic -> diagnostic.is(CommonProblem.UNKNOWN_NAME));
        }
      }
    }
    draft.text = joined.copy(draft.text).build();
  }

  /** For an unknown name, the offer to make each sibling file that declares it a prelude. */
  public static List<Offer> offers(Program program, Diagnostic diagnostic, Reader reader) {
    Path file = program.file().path().orElse(null);
    Path folder = file == null ? null : file.getParent();
    if (file == null
        || folder == null
        || !diagnostic.is(CommonProblem.UNKNOWN_NAME)
        || diagnostic.span().start() >= Program.ELSEWHERE) {
      return List.of();
    }
    Language language = program.analysis().language();
    String name = diagnostic.span().in(program.analysis().text());
    Configuration configuration = Configuration.nearest(file, reader).orElse(null);
    try (Stream<Path> siblings = Files.list(folder)) {
      return siblings
          .filter(
              sibling ->
                  !sibling.equals(file)
                      && Languages.ofFile(sibling.toString()).equals(Optional.of(language)))
          .limit(MOST_SIBLINGS)
          .sorted()
          .filter(
              sibling ->
                  reader.read(sibling).filter(found -> declares(language, found, name)).isPresent())
          .filter(_ -> configuration == null || configuration.mistake().isEmpty())
          .map(
              sibling ->
                  offer(
                      configuration,
                      configuration == null ? folder : configuration.folder(),
                      file,
                      sibling))
          .toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  private static boolean declares(Language language, SourceFile file, String name) {
    String text = file.lines().text();
    return text.contains(name)
        && language.analyze(text).declarations().stream()
            .anyMatch(placed -> placed.declaration().global(name).isPresent());
  }

  private static Offer offer(
      @Nullable Configuration configuration, Path root, Path shader, Path prelude) {
    JsonObject json =
        configuration == null
            ? new JsonObject()
            : JsonParser.parseString(configuration.file().lines().text()).getAsJsonObject();
    if (!json.has("shaders")) {
      json.add("shaders", new JsonArray());
    }
    Function<Path, String> relative =
        path -> root.relativize(path).toString().replace(java.io.File.separatorChar, '/');
    JsonObject rule = new JsonObject();
    rule.addProperty("files", relative.apply(shader).replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0"));
    rule.addProperty("prelude", relative.apply(prelude));
    json.getAsJsonArray("shaders").add(rule);
    return new Offer(
        "Add `" + prelude.getFileName() + "` as a prelude",
        root.resolve(Configuration.FILE_NAME),
        configuration == null ? null : configuration.file(),
        new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n");
  }
}
