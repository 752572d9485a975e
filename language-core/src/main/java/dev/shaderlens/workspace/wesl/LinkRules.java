package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** Finds the imports and paths of the root module that lead nowhere. */
record LinkRules(Modules modules, Selection root, IntPredicate applies) {
  List<Mistake> check() {
    WeslModule module = root.module;
    List<Mistake> mistakes = new ArrayList<>();
    modules
        .packagesOf(module)
        .flatMap(Packages::weslToml)
        .flatMap(Manifest::mistake)
        .ifPresent(mistakes::add);
    module.mistakes.forEach(
        syntax -> mistakes.add(Mistake.of(module, (Span) syntax.place(), syntax)));
    Map<Integer, Function<Span, Finding>> found = new TreeMap<>();
    module.imports.stream()
        .filter(imported -> counts(imported.nameToken()))
        .forEach(imported -> checkImport(imported, found));
    for (WeslModule.Item item : module.items) {
      root.namesIn(item).uses().stream()
          .filter(use -> use.path().size() > 1 && counts(use.first()))
          .forEach(use -> checkPath(use, found));
    }
    found.forEach((token, finding) ->
        mistakes.add(new Mistake(module.originOf(module.tokens.span(token)), finding)));
    return mistakes;
  }

  /** Whether WGSL's complaint about an unknown name at a token would only repeat one of these. */
  boolean explains(int token) {
    Tokens tokens = root.module.tokens;
    int first = Names.startOfPath(tokens, token);
    Target target = modules.meaning(root, Names.pathFrom(tokens, first).path());
    return target instanceof Target.Missing
        || (target instanceof Target.Namespace && first < token);
  }

  private boolean counts(int token) {
    return root.keeps(token) && applies.test(token);
  }

  private void checkImport(Import imported, Map<Integer, Function<Span, Finding>> found) {
    Target target = modules.resolve(root.module, imported.path());
    Import first = root.imports.getOrDefault(imported.name(), imported);
    if (target instanceof Target.Missing missing) {
      found.put(imported.segments().reversed().get(missing.following()), missing.finding());
    } else if ((counts(first.nameToken())
            && !modules.resolve(root.module, first.path()).equals(target))
        || (target instanceof Target.Declared
            && root.declarationsOf(imported.name()).stream()
                .anyMatch(item -> counts(item.keyword())))) {
      found.put(
          imported.nameToken(), span -> WeslProblem.CONFLICTING_IMPORT.at(span, imported.name()));
    }
  }

  private void checkPath(Names.Use use, Map<Integer, Function<Span, Finding>> found) {
    String first = use.path().getFirst();
    // Which module an import means may depend on flags, and one that is missing is reported itself.
    if (root.module.imports.stream()
        .anyMatch(each ->
            each.name().equals(first)
                && (!applies.test(each.nameToken())
                    || found.keySet().stream().anyMatch(each.segments()::contains)))) {
      return;
    }
    Target target = modules.meaning(root, use.path());
    if (target instanceof Target.Missing missing) {
      found.put(
          use.segment(Math.max(0, use.path().size() - 1 - missing.following())), missing.finding());
    } else if (target instanceof Target.Namespace) {
      found.put(
          use.last(), span -> WeslProblem.MODULE_AS_ITEM.at(span, String.join("::", use.path())));
    }
  }
}
