package dev.shaderlens.intellij.ide;

import com.intellij.build.events.Warning;
import com.intellij.codeInspection.ProblemHighlightType;
import com.intellij.lang.annotation.AnnotationBuilder;
import com.intellij.lang.annotation.AnnotationHolder;
import com.intellij.lang.annotation.ExternalAnnotator;
import com.intellij.lang.annotation.HighlightSeverity;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.util.TextRange;
import com.intellij.psi.PsiFile;
import dev.shaderlens.intellij.server.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.DocumentDiagnosticParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Diagnostics with their fixes, the colours of names, and the preview icon of each entry point. */
public final class ShaderAnnotator extends ExternalAnnotator<Source, ShaderAnnotator.Findings>
    implements DumbAware {
  /** Each costs a request, so the rest get their fixes as these are put right. */
  private static final int MOST_WITH_FIXES = 100;

  record Problem(Diagnostic diagnostic, List<CodeAction> fixes) {}

  sealed interface Findings {}

  record Found(
      Source source, List<Problem> problems, List<NameColors.Name> names, List<CodeLens> lenses)
      implements Findings {}

  record NoServer(String advice) implements Findings {}

  @Override
  public @Nullable Source collectInformation(PsiFile file) {
    return Source.of(file).orElse(null);
  }

  /** The default gives up if the host language has found an error. */
  @Override
  public @Nullable Source collectInformation(PsiFile file, Editor editor, boolean hasErrors) {
    return collectInformation(file);
  }

  @Override
  public @Nullable Findings doAnnotate(Source source) {
    var report = source.ask(server -> server.diagnostic(new DocumentDiagnosticParams(source.id())));
    Optional<List<Diagnostic>> diagnostics =
        Source.await(report).map(full -> full.getLeft().getItems());
    if (diagnostics.isEmpty()) {
      return report.state() == Future.State.FAILED
              && report.exceptionNow() instanceof Unavailable why
          ? new NoServer(String.valueOf(why.getMessage()))
          : null;
    }
    List<Problem> problems = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics.get()) {
      problems.add(
          new Problem(
              diagnostic,
              problems.size() < MOST_WITH_FIXES ? fixes(source, diagnostic) : List.of()));
    }
    return new Found(
        source,
        problems,
        NameColors.in(source),
        source
            .answer(server -> server.codeLens(new CodeLensParams(source.id())))
            .<List<CodeLens>>map(List::copyOf)
            .orElse(List.of()));
  }

  private static List<CodeAction> fixes(Source source, Diagnostic diagnostic) {
    var params =
        new CodeActionParams(
            source.id(), diagnostic.getRange(), new CodeActionContext(List.of(diagnostic)));
    return source.answer(server -> server.codeAction(params)).orElse(List.of()).stream()
        .map(Either::getRight)
        .filter(action ->
            action.getDiagnostics() == null || action.getDiagnostics().contains(diagnostic))
        .toList();
  }

  @Override
  public void apply(PsiFile file, @Nullable Findings findings, AnnotationHolder holder) {
    if (findings instanceof NoServer none) {
      holder.newAnnotation(HighlightSeverity.WARNING, none.advice()).fileLevel().create();
    } else if (findings instanceof Found found && found.source().isCurrent()) {
      Source source = found.source();
      found.problems().forEach(problem -> annotate(source, problem, holder));
      found
          .names()
          .forEach(name ->
              holder
                  .newSilentAnnotation(HighlightSeverity.INFORMATION)
                  .range(source.range(name.range()))
                  .textAttributes(name.color())
                  .create());
      found.lenses().stream()
          .filter(lens -> lens.getCommand().getCommand().equals("shaderlens.preview"))
          .forEach(lens ->
              holder
                  .newSilentAnnotation(HighlightSeverity.INFORMATION)
                  .range(source.range(lens.getRange()))
                  .gutterIconRenderer(new PreviewIcon(source, lens))
                  .create());
    }
  }

  private static void annotate(Source source, Problem problem, AnnotationHolder holder) {
    Diagnostic diagnostic = problem.diagnostic();
    String message = diagnostic.getMessage().getLeft();
    String notes =
        Stream.ofNullable(diagnostic.getRelatedInformation())
            .flatMap(List::stream)
            .map(note -> "\n" + Locations.label(note.getLocation()) + ": " + note.getMessage())
            .collect(Collectors.joining());
    TextRange range = source.range(diagnostic.getRange());
    AnnotationBuilder annotation =
        holder
            .newAnnotation(severity(diagnostic.getSeverity()), message)
            .range(range)
            .tooltip(Html.of(message + notes));
    if (range.isEmpty()
        && range.getEndOffset()
            == source.snapshot().endOfLine(diagnostic.getRange().getEnd().getLine())) {
      annotation = annotation.afterEndOfLine();
    }
    if (diagnostic.getTags() != null && diagnostic.getTags().contains(DiagnosticTag.Unnecessary)) {
      annotation = annotation.highlightType(ProblemHighlightType.LIKE_UNUSED_SYMBOL);
    }
    for (CodeAction fix : problem.fixes()) {
      annotation = annotation.withFix(new QuickFix(source, fix));
    }
    annotation.create();
  }

  private static HighlightSeverity severity(DiagnosticSeverity severity) {
    return switch (severity) {
      case Error -> HighlightSeverity.ERROR;
      case Warning -> HighlightSeverity.WARNING;
      case Information, Hint -> HighlightSeverity.WEAK_WARNING;
    };
  }
}
