package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.model.Word;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.TopLevel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a module's directives say ("Directives").
 *
 * @param filters the name of each filtered rule's severity
 */
record Directives(Set<String> enabled, Set<String> required, Map<String, String> filters) {
  static Directives of(List<TopLevel.Directive> directives, boolean forWgpu) {
    Directives all = new Directives(new HashSet<>(), new HashSet<>(), new HashMap<>());
    for (TopLevel.Directive directive : directives) {
      switch (directive) {
        case TopLevel.Extensions list ->
            list.names()
                .forEach(name ->
                    (list.enables() ? all.enabled : all.required).add(canonical(name).text()));
        case TopLevel.Filter written -> {
          Filters.Filter filter = Filters.read(written.arguments());
          if (filter != null) {
            all.filters.putIfAbsent(filter.rule(), filter.severity());
          }
        }
      }
    }
    if (forWgpu || all.enabled.stream().anyMatch(name -> name.startsWith("wgpu_"))) {
      Wgpu.relax(all);
    }
    return all;
  }

  boolean enables(String extension) {
    return enabled.contains(extension)
        || (extension.equals("subgroups") && enabled.contains("subgroup_size_control"));
  }

  boolean requires(String extension) {
    return required.contains(extension);
  }

  void check(Context context, TopLevel.Directive directive) {
    switch (directive) {
      case TopLevel.Extensions list when list.enables() ->
          list.names()
              .forEach(name ->
                  context.word(
                      name, Word.Category.ENABLE_EXTENSION, "an extension that can be enabled"));
      case TopLevel.Extensions list ->
          list.names()
              .forEach(name ->
                  context.word(
                      canonical(name), Word.Category.LANGUAGE_EXTENSION, "a language extension"));
      case TopLevel.Filter written when written.arguments().size() != 2 ->
          context.report(
              CommonProblem.ARGUMENT_COUNT.at(
                  written.span(),
                  "diagnostic",
                  "a severity and a rule",
                  written.arguments().size()));
      case TopLevel.Filter written -> {
        Filters.Filter filter = context.filters.check(written.arguments());
        if (filter != null && !filter.severity().equals(filters.get(filter.rule()))) {
          context.report(
              WgslProblem.CONFLICTING_FILTER.at(written.arguments().get(1).span(), filter.rule()));
        }
      }
    }
  }

  /** The proposal for texel buffers names its extension in the singular. */
  private static Name canonical(Name name) {
    return name.text().equals("texel_buffer") ? new Name("texel_buffers", name.span()) : name;
  }
}
