package dev.shaderlens.ide;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.wesl.Importable;
import dev.shaderlens.workspace.wesl.Wesl;
import dev.shaderlens.workspace.wesl.WeslProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The changes that an editor can offer at a place. */
public final class Actions {
  /** The diagnostics of an older language version, whose fixes never need a decision. */
  private static final Set<String> OUTDATED = Set.of("old-syntax", "removed-builtin");

  /** {@code cause} is absent for a change to the whole file. */
  public record Action(Diagnostic.Fix fix, @Nullable Diagnostic cause) {}

  private Actions() {}

  /** What can be done about some of a file's diagnostics. */
  public static List<Action> about(List<Diagnostic> some, List<Diagnostic> all) {
    List<Action> actions = new ArrayList<>();
    some.forEach(
        diagnostic -> diagnostic.fixes().forEach(fix -> actions.add(new Action(fix, diagnostic))));
    if (actions.stream()
        .anyMatch(action -> OUTDATED.contains(Objects.requireNonNull(action.cause).code()))) {
      upgrade(all).ifPresent(fix -> actions.add(new Action(fix, null)));
    }
    return actions;
  }

  /** All fixes of outdated code at once. Of two that overlap, the outer one is taken. */
  public static Optional<Diagnostic.Fix> upgrade(List<Diagnostic> diagnostics) {
    List<Edit> all =
        diagnostics.stream()
            .filter(
                diagnostic -> OUTDATED.contains(diagnostic.code()) && !diagnostic.fixes().isEmpty())
            .flatMap(diagnostic -> diagnostic.fixes().getFirst().edits().stream())
            .sorted(Comparator.comparingInt(edit -> edit.span().start()))
            .toList();
    List<Edit> edits = new ArrayList<>();
    for (Edit edit : all) {
      if (edits.isEmpty() || edits.getLast().span().end() <= edit.span().start()) {
        edits.add(edit);
      }
    }
    return edits.isEmpty()
        ? Optional.empty()
        : Optional.of(new Diagnostic.Fix("Upgrade the whole file to today's WGSL", edits));
  }

  /**
   * For an unknown name or module, a fix for each place to import it from. Its edits are to the
   * file.
   */
  public static List<Diagnostic.Fix> imports(Program program, Diagnostic diagnostic) {
    Wesl wesl = program.wesl();
    Span span = program.spanInFile(diagnostic.span()).orElse(null);
    boolean wantsModule = diagnostic.is(WeslProblem.UNKNOWN_PACKAGE);
    if (wesl == null
        || span == null
        || !(wantsModule || diagnostic.is(CommonProblem.UNKNOWN_NAME))) {
      return List.of();
    }
    Importable importable = wesl.importable();
    return importable.named(span.in(program.file().lines().text())).stream()
        .filter(entry -> entry.keyword().equals(Importable.MODULE) == wantsModule)
        .map(entry ->
            new Diagnostic.Fix(
                "Import `" + entry.path() + "`", List.of(importable.importing(entry))))
        .toList();
  }
}
