package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Assembly;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Memo;
import dev.shaderlens.wgsl.syntax.TopLevel;
import dev.shaderlens.wgsl.syntax.Unit;
import dev.shaderlens.wgsl.syntax.WgslSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One version of a module, checked. It is what an analysis remembers: given the next text, it
 * checks only the declarations whose own text or whose imports changed.
 */
public final class ModuleChecker {
  /** All that checking a declaration depends on. */
  private record Inputs(
      Parsed<Unit> parsed, Directives directives, List<@Nullable Export> imports) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Inputs that
          && parsed.isSame(that.parsed)
          && directives.equals(that.directives)
          && imports.equals(that.imports);
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(parsed);
    }
  }

  private final @Nullable Memo shared;
  private final ParsedFile<Unit> syntax;
  private final List<Parsed<Unit>> file;
  private final Directives directives;
  private final Dependencies dependencies;
  private final @Nullable Checked[] checked;

  private ModuleChecker(
      ParsedFile<Unit> syntax, Language.Options options, @Nullable ModuleChecker previous) {
    this.shared = options.shared();
    this.syntax = syntax;
    this.file = syntax.declarations();
    this.directives = Directives.of(directivesOf(file), Wgpu.NAME.equals(options.kind()));
    this.dependencies = new Dependencies(file, previous == null ? null : previous.dependencies);
    this.checked = new Checked[file.size()];
    IntFunction<@Nullable Checked> earlier =
        previous != null && previous.directives.equals(directives)
            ? previous.resultsFor(file)
            : _ -> null;
    for (int index : dependencies.order()) {
      checked[index] = check(index, earlier.apply(index));
    }
  }

  public static Analysis analyze(
      Language language, Lines lines, Language.Options options, @Nullable Analysis previous) {
    ModuleChecker before =
        previous != null && previous.memory() instanceof ModuleChecker checker ? checker : null;
    ParsedFile<Unit> syntax =
        (before == null ? WgslSyntax.emptyFile(options.shared()) : before.syntax)
            .withText(lines.text());
    ModuleChecker module = new ModuleChecker(syntax, options, before);
    List<Checked> all = Arrays.stream(module.checked).map(Objects::requireNonNull).toList();
    Assembly assembly =
        new Assembly(
            lines, all.stream().map(Checked::declaration).toList(), module.dependencies::indexOf);
    new ModuleRules(module.file, all, module.dependencies, assembly).check();
    return assembly.finish(language, module.directives.enables(Wgpu.NAME) ? Wgpu.NAME : "", module);
  }

  private static List<TopLevel.Directive> directivesOf(List<Parsed<Unit>> file) {
    List<TopLevel.Directive> directives = new ArrayList<>();
    for (Parsed<Unit> parsed : file) {
      if (parsed.syntax() != null
          && parsed.syntax().node() instanceof TopLevel.Directive directive) {
        directives.add(directive);
      }
    }
    return directives;
  }

  /** This version's result for each declaration of the next version whose text is the same. */
  private IntFunction<@Nullable Checked> resultsFor(List<Parsed<Unit>> next) {
    int growth = next.size() - file.size();
    return index -> {
      for (int old : new int[] {index, index - growth}) {
        if (old >= 0 && old < file.size() && file.get(old).isSame(next.get(index))) {
          return checked[old];
        }
      }
      return null;
    };
  }

  private Checked check(int index, @Nullable Checked earlier) {
    Parsed<Unit> parsed = file.get(index);
    int[] uses = dependencies.usesOf(index);
    @Nullable Export[] imports = new Export[uses.length];
    for (int i = 0; i < uses.length; i++) {
      if (uses[i] != Dependencies.NONE) {
        Checked used = checked[uses[i]];
        // What is not checked yet is in a cycle with this declaration.
        imports[i] =
            used != null
                ? used.export()
                : Export.broken(Objects.requireNonNull(parsed.syntax()).freeNames().get(i).text());
      }
    }
    if (earlier != null && Arrays.equals(earlier.imports(), imports)) {
      return earlier;
    }
    Supplier<Checked> fresh = () -> Checked.of(parsed, directives, imports);
    return shared == null
        ? fresh.get()
        : shared.shared(new Inputs(parsed, directives, Arrays.asList(imports)), fresh);
  }
}
