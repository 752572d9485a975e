package dev.shaderlens.lsp;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.Actions;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.PreludeOffer;
import dev.shaderlens.workspace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Offers the fixes of diagnostics: edits, imports and preludes. */
final class CodeActions {
  /** Sibling files are searched for only so many unknown names at a time. */
  private static final int MOST_SEARCHES = 5;

  private final Session session;

  CodeActions(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/codeAction")
  CompletableFuture<List<CodeAction>> codeActions(CodeActionParams params) {
    List<String> only = params.getContext() == null ? null : params.getContext().getOnly();
    return session.each(
        params.getTextDocument(),
        view -> {
          List<CodeAction> actions = new ArrayList<>();
          List<Diagnostic> here = view.diagnosticsAt(params.getRange());
          Actions.about(here, view.program().diagnostics())
              .forEach(action -> add(actions, view, action, CodeActionKind.QuickFix));
          here.stream()
              .limit(MOST_SEARCHES)
              .flatMap(cause -> imports(view, cause))
              .forEach(actions::add);
          here.stream()
              .filter(_ -> view.program().wesl() == null)
              .limit(MOST_SEARCHES)
              .flatMap(
                  cause -> PreludeOffer.about(view.program(), cause, session.workspace).stream())
              .distinct()
              .filter(offer ->
                  offer.old() != null
                      || session
                          .capabilities
                          .texts("workspace.workspaceEdit.resourceOperations")
                          .contains("create"))
              .map(this::prelude)
              .forEach(actions::add);
          if (only != null) {
            Actions.upgrade(view.program().diagnostics())
                .ifPresent(fix ->
                    add(actions, view, new Actions.Action(fix, null), CodeActionKind.SourceFixAll));
          }
          return actions.stream()
              .filter(
                  action -> only == null || only.stream().anyMatch(action.getKind()::startsWith));
        });
  }

  private static Stream<CodeAction> imports(View view, Diagnostic cause) {
    return Actions.imports(view.program(), cause).stream()
        .map(fix -> {
          CodeAction action = new CodeAction(fix.title());
          action.setKind(CodeActionKind.QuickFix);
          action.setDiagnostics(view.diagnostic(cause).toList());
          action.setEdit(
              new WorkspaceEdit(
                  Map.of(view.uri(), fix.edits().stream().map(view::editInFile).toList())));
          return action;
        });
  }

  private CodeAction prelude(PreludeOffer offer) {
    String uri = session.uris.spell(SourceFile.uriOf(offer.configuration()));
    Lines old = offer.old() == null ? Lines.of("") : offer.old().lines();
    TextEdit text =
        new TextEdit(session.encoding.range(old, new Span(0, old.text().length())), offer.text());
    CodeAction action = new CodeAction(offer.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setEdit(
        offer.old() != null
            ? new WorkspaceEdit(Map.of(uri, List.of(text)))
            : new WorkspaceEdit(
                List.of(
                    Either.forRight(new CreateFile(uri)),
                    Either.forLeft(
                        new TextDocumentEdit(
                            new VersionedTextDocumentIdentifier(uri, null),
                            List.of(Either.forLeft(text)))))));
    return action;
  }

  private static void add(List<CodeAction> actions, View view, Actions.Action action, String kind) {
    view.edit(action.fix().edits())
        .ifPresent(edit -> {
          CodeAction offered = new CodeAction(action.fix().title());
          offered.setKind(kind);
          offered.setEdit(edit);
          if (action.cause() != null) {
            offered.setDiagnostics(view.diagnostic(action.cause()).toList());
          }
          actions.add(offered);
        });
  }
}
