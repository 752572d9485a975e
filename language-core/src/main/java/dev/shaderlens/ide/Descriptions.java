package dev.shaderlens.ide;

import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.Wording;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.type.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What hover, completion and signature help say about a symbol or a built-in. */
final class Descriptions {
  private static final int MOST_OVERLOADS = 6;

  private Descriptions() {}

  static RichText of(Language language, Symbol symbol, Symbols.@Nullable Located located) {
    Value value = symbol instanceof Symbol.Variable variable ? variable.value() : null;
    RichText text = withValue(language, language.declare(symbol), value);
    if (located != null) {
      text.quoted(DocComments.of(language, located));
    }
    LayoutTable.describe(text, language, symbol);
    return text;
  }

  /** A declaration or a type, and its value if that is known. */
  static RichText withValue(Language language, String code, @Nullable Value value) {
    return new RichText()
        .code(
            language, value == null ? code : code + " = " + Values.format(value, language::spell));
  }

  static RichText of(Language language, Word word) {
    String name = language.declare(new Symbol.Predeclared(word.category(), word.name()));
    return new RichText().code(language, name).prose(word.description());
  }

  /** A built-in function by the overload that a call chose, or else by its first few. */
  static RichText ofBuiltin(Language language, String name, @Nullable Resolved resolved) {
    List<Overload> overloads = language.intrinsics().overloads(name);
    if (overloads.isEmpty()) {
      return new RichText();
    }
    Overload overload = resolved == null ? overloads.getFirst() : resolved.overload();
    List<String> shown =
        resolved == null
            ? overloads.stream().limit(MOST_OVERLOADS).map(Overload::signature).toList()
            : List.of(language.intrinsics().signature(resolved));
    RichText text = new RichText().code(language, String.join("\n", shown));
    int others = overloads.size() - shown.size();
    return explain(text, overload, resolved == null)
        .prose(others == 0 ? "" : Wording.count(others, "other overload") + ".")
        .link("Specification", overload.link());
  }

  /** Adds what an overload does, and what it needs. */
  static RichText explain(RichText text, Overload overload, boolean withOpenTypes) {
    List<String> needs = new ArrayList<>();
    if (withOpenTypes && !overload.constraints().isEmpty()) {
      needs.add(String.join("; ", overload.constraints()) + ".");
    }
    if (overload.stages().size() < Stage.values().length) {
      needs.add(
          overload.stages().stream()
              .sorted()
              .map(Stage::toString)
              .collect(Collectors.joining(" and ", "Only in ", " shaders.")));
    }
    if (overload.has("derivative") || overload.has("barrier") || overload.has("subgroup")) {
      needs.add("Needs uniform control flow.");
    }
    Optional.ofNullable(overload.argument("enable"))
        .ifPresent(name -> needs.add("Needs `enable " + name + ";`."));
    Optional.ofNullable(overload.argument("requires"))
        .ifPresent(name -> needs.add("Part of the `" + name + "` extension."));
    if (overload.has("experimental")) {
      needs.add("This is experimental.");
    }
    if (overload.has("removed")) {
      needs.add("This has been removed from the language.");
    }
    return text.prose(overload.description()).prose(String.join(" ", needs));
  }
}
