package dev.shaderlens.ide;

import dev.shaderlens.text.Edit;
import dev.shaderlens.workspace.wesl.Importable;
import dev.shaderlens.workspace.wesl.Wesl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Completion in WESL: paths, the names that are in scope, and those that an import would bring in.
 *
 * @param imports for the suggestions that need one, the edit to the file that adds it
 */
public record ImportCompletion(
    List<Completion.Suggestion> suggestions, Map<Completion.Suggestion, Edit> imports) {
  /** What can continue an import or a path at an offset of the file, if there is one. */
  public static Optional<ImportCompletion> inPath(Wesl wesl, int offset) {
    return wesl.importable()
        .continuing(offset)
        .map(entries ->
            new ImportCompletion(
                entries.stream().map(ImportCompletion::suggest).toList(), Map.of()));
  }

  /** Corrects what the linked text suggests, and adds what starts like the typed word. */
  public static ImportCompletion inCode(
      Wesl wesl, List<Completion.Suggestion> linked, String typed) {
    List<Completion.Suggestion> all = new ArrayList<>();
    for (Completion.Suggestion each : linked) {
      if (each.kind() == NameKind.MEMBER
          || !wesl.hides(each.label())
          || wesl.hasLocal(each.label())) {
        String snippet = each.snippet();
        all.add(
            new Completion.Suggestion(
                wesl.authored(each.label()),
                each.kind(),
                wesl.authored(each.detail()),
                snippet == null ? null : wesl.authored(snippet),
                each.documentation()));
      }
    }
    boolean types = linked.stream().anyMatch(each -> each.kind() == NameKind.TYPE);
    boolean values = linked.stream().anyMatch(each -> each.kind() == NameKind.FUNCTION);
    Map<Completion.Suggestion, Edit> imports = new HashMap<>();
    Importable importable = wesl.importable();
    Stream<Importable.Entry> nearby =
        types && !typed.isEmpty()
            ? importable.nearby().stream()
                .filter(entry -> entry.name().regionMatches(true, 0, typed, 0, 1))
            : Stream.empty();
    for (Importable.Entry entry : Stream.concat(importable.aliases().stream(), nearby).toList()) {
      Completion.Suggestion suggestion = suggest(entry);
      boolean isType = suggestion.kind() == NameKind.TYPE || suggestion.kind() == NameKind.STRUCT;
      if (isType ? types : values) {
        all.add(suggestion);
        if (!entry.path().isEmpty()) {
          imports.put(suggestion, importable.importing(entry));
        }
      }
    }
    return new ImportCompletion(all, imports);
  }

  private static Completion.Suggestion suggest(Importable.Entry entry) {
    NameKind kind =
        switch (entry.keyword()) {
          case "fn" -> NameKind.FUNCTION;
          case "struct" -> NameKind.STRUCT;
          case "var" -> NameKind.VARIABLE;
          case "const", "override" -> NameKind.CONSTANT;
          default -> NameKind.TYPE;
        };
    return new Completion.Suggestion(
        entry.name(),
        kind,
        entry.path().isEmpty() ? entry.keyword() : "import " + entry.path(),
        null,
        RichText::new);
  }
}
