package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.wgsl.syntax.Unit;
import dev.shaderlens.wgsl.syntax.WgslSyntax;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.Program;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a WESL file with the modules around it, which gives a program for each choice of
 * the flags that have no value. Only the one with all of them on is made before it is asked for.
 */
final class Linkage {
  final Modules modules;
  final Linked editing;

  /** The draft as it was before linking. */
  private final Draft base;

  private final Map<Flags, Program> variants = new HashMap<>();
  private final Map<Map<String, Double>, Program> running = new HashMap<>();

  /** The latest analysis with the flags off, perhaps of an earlier version, which saves work. */
  private @Nullable Analysis lastOpposite;

  /** The same for the syntax of the root with all of its branches. */
  private ParsedFile<Unit> lastSyntax;

  Linkage(Draft draft, Modules modules, @Nullable Linkage previous) {
    this.base = draft.copy();
    this.modules = modules;
    this.lastOpposite = previous == null ? null : previous.lastOpposite;
    this.lastSyntax = previous == null ? WgslSyntax.emptyFile(null) : previous.lastSyntax;
    this.editing =
        Linker.link(modules, flags(true), draft.settings.constants(), Linker.Purpose.EDITING);
  }

  /** Makes a draft into the program that editors show. */
  void applyTo(Draft draft) {
    fill(draft, editing, token -> !isInOpenCondition(modules.root, token));
    draft.excuse(program -> new Doubts(this, program)::covers);
    if (editing.root().dropsAny()) {
      reportSyntaxOfDroppedCode(draft);
    }
  }

  /** WESL parses before it decides conditions, so these errors hold whatever the flags are. */
  private void reportSyntaxOfDroppedCode(Draft draft) {
    WeslModule root = modules.root;
    lastSyntax = lastSyntax.withText(Disguise.asWgsl(root));
    int start = 0;
    for (Parsed<Unit> parsed : lastSyntax.declarations()) {
      for (Finding finding : parsed.findings()) {
        if (finding.problem() instanceof CommonProblem problem
            && Doubts.SYNTAX.contains(problem)
            && finding.place() instanceof Span span
            && !editing.root().keeps(root.tokens.at(start + span.start()))) {
          Mistake.of(root, span.shifted(start), finding).reportIn(draft);
        }
      }
      start += parsed.text().length();
    }
  }

  /** A configured constant turns on the flag of its name, as in Bevy. */
  Flags flags(boolean otherwise) {
    Map<String, Boolean> fixed = new HashMap<>();
    base.settings.constants().keySet().forEach(name -> fixed.put(name, true));
    fixed.putAll(base.settings.flags());
    return new Flags(fixed, otherwise, Wgsl.WGPU.equals(base.kind));
  }

  /** Whether a flag that has no value can decide about a branch. */
  boolean isOpen(WeslModule module, Conditional branch) {
    Map<String, Boolean> fixed = flags(true).fixed();
    return Stream.iterate(
            branch,
            Objects::nonNull,
            later ->
                later.previous() == Tokens.NONE ? null : module.conditionals.get(later.previous()))
        .flatMap(each -> each.condition().flags())
        .anyMatch(flag -> !fixed.containsKey(flag));
  }

  boolean isInOpenCondition(WeslModule module, int token) {
    for (Conditional branch : module.conditionals) {
      if (branch.contains(token) && isOpen(module, branch)) {
        return true;
      }
    }
    return false;
  }

  Program opposite(Program shown) {
    Program opposite =
        variant(flags(false), Linker.Purpose.SECOND_OPINION, similarToOpposite(shown));
    lastOpposite = opposite.analysis();
    return opposite;
  }

  Program keeping(WeslModule module, int token, Program shown) {
    return variant(
        module.flagsKeeping(token, flags(true)), Linker.Purpose.EDITING, shown.analysis());
  }

  Program running(Map<String, Double> constants, Program shown) {
    return running.computeIfAbsent(
        constants,
        _ -> {
          Draft draft = base.copy();
          fill(
              draft,
              Linker.link(modules, flags(false), constants, Linker.Purpose.RUNNING),
              _ -> true);
          return draft.finish(similarToOpposite(shown));
        });
  }

  private Analysis similarToOpposite(Program shown) {
    return lastOpposite == null ? shown.analysis() : lastOpposite;
  }

  /** A program that is only consulted, and so shows no diagnostics. */
  private Program variant(Flags flags, Linker.Purpose purpose, Analysis similar) {
    return variants.computeIfAbsent(
        flags,
        _ -> {
          Linked linked = Linker.link(modules, flags, base.settings.constants(), purpose);
          Draft draft = base.copy();
          draft.text = linked.text();
          draft.wesl = new Wesl(this, linked);
          draft.excuse(_ -> _ -> true);
          return draft.finish(similar);
        });
  }

  private void fill(Draft draft, Linked linked, IntPredicate rulesApply) {
    Wesl wesl = new Wesl(this, linked);
    LinkRules rules = new LinkRules(modules, linked.root(), rulesApply);
    draft.text = linked.text();
    draft.wesl = wesl;
    Stream.concat(rules.check().stream(), linked.mistakes().stream())
        .forEach(mistake -> mistake.reportIn(draft));
    draft.excuse(program -> diagnostic -> isExplained(diagnostic, program, rules));
    draft.amend((_, diagnostic) -> inAuthorsWords(diagnostic, wesl));
  }

  /** Whether an unknown name is a constant without a value, or a path that is reported already. */
  private boolean isExplained(Diagnostic diagnostic, Program program, LinkRules rules) {
    return diagnostic.is(CommonProblem.UNKNOWN_NAME)
        && (diagnostic.span().in(program.text().text()).equals(Linker.UNKNOWN)
            || program
                .spanInFile(diagnostic.span())
                .map(span -> modules.root.tokenAt(program.file().uri(), span.start()))
                .filter(rules::explains)
                .isPresent());
  }

  /** Also withdraws the suggestion of a name that is linked, but is not in scope. */
  private static Diagnostic inAuthorsWords(Diagnostic diagnostic, Wesl wesl) {
    boolean misleads =
        diagnostic.is(CommonProblem.UNKNOWN_NAME)
            && diagnostic.fixes().stream()
                .flatMap(fix -> fix.edits().stream())
                .anyMatch(edit -> wesl.hides(edit.text()));

    return new Diagnostic(
        diagnostic.severity(),
        diagnostic.code(),
        wesl.authored(diagnostic.message()),
        diagnostic.span(),
        diagnostic.hints().stream().filter(_ -> !misleads).map(wesl::authored).toList(),
        diagnostic.related().stream()
            .map(note -> new Diagnostic.Related(note.span(), wesl.authored(note.message())))
            .toList(),
        diagnostic.fixes().stream()
            .filter(_ -> !misleads)
            .map(fix ->
                new Diagnostic.Fix(
                    wesl.authored(fix.title()),
                    fix.edits().stream()
                        .map(edit -> new Edit(edit.span(), wesl.authored(edit.text())))
                        .toList()))
            .toList());
  }
}
