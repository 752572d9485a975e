package dev.shaderlens.workspace;

import dev.shaderlens.model.Language;
import dev.shaderlens.sksl.Sksl;
import dev.shaderlens.wgsl.Wgsl;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The languages that Shaderlens knows. */
public final class Languages {
  public static final List<Language> ALL = List.of(Wgsl.LANGUAGE, Sksl.LANGUAGE);

  private Languages() {}

  public static Optional<Language> withId(String id) {
    return ALL.stream().filter(language -> language.id().equals(id)).findFirst();
  }

  /** The language that a file's extension names, in any letter case. */
  public static Optional<Language> ofFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(language -> language.extensions().stream().anyMatch(e -> lower.endsWith("." + e)))
        .findFirst();
  }

  /** The kinds of program of all languages. */
  public static List<String> kinds() {
    return ALL.stream().flatMap(language -> language.kinds().stream()).toList();
  }
}
