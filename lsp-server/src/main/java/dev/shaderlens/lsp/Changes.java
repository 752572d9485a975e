package dev.shaderlens.lsp;

import dev.shaderlens.ide.Actions;
import dev.shaderlens.ide.Rename;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that answer with edits: rename, code actions and formatting. */
final class Changes {
  private final Session session;

  Changes(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/prepareRename")
  CompletableFuture<@Nullable Range> prepareRename(PrepareRenameParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) -> view.range(unlessRefused(() -> Rename.prepare(view.analysis(), offset))));
  }

  @JsonRequest("textDocument/rename")
  CompletableFuture<@Nullable WorkspaceEdit> rename(RenameParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            view.edit(
                unlessRefused(() -> Rename.edits(view.analysis(), offset, params.getNewName()))));
  }

  private static <T> T unlessRefused(Supplier<T> work) {
    try {
      return work.get();
    } catch (Rename.Refusal refusal) {
      throw Session.refusal(ResponseErrorCode.RequestFailed, refusal.getMessage());
    }
  }

  @JsonRequest("textDocument/codeAction")
  CompletableFuture<List<CodeAction>> codeActions(CodeActionParams params) {
    List<String> only = params.getContext() == null ? null : params.getContext().getOnly();
    return session.each(
        params.getTextDocument(),
        view -> {
          List<CodeAction> actions = new ArrayList<>();
          for (Actions.Action action :
              Actions.within(view.analysis(), view.span(params.getRange()))) {
            add(actions, view, action, CodeActionKind.QuickFix);
          }
          if (only != null) {
            Actions.upgrade(view.analysis())
                .ifPresent(
                    fix ->
                        add(
                            actions,
                            view,
                            new Actions.Action(fix, null),
                            CodeActionKind.SourceFixAll));
          }
          return actions.stream()
              .filter(
                  action -> only == null || only.stream().anyMatch(action.getKind()::startsWith));
        });
  }

  private static void add(List<CodeAction> actions, View view, Actions.Action action, String kind) {
    view.edit(action.fix().edits())
        .ifPresent(
            edit -> {
              CodeAction offered = new CodeAction(action.fix().title());
              offered.setKind(kind);
              offered.setEdit(edit);
              if (action.cause() != null) {
                offered.setDiagnostics(view.diagnostic(action.cause()).toList());
              }
              actions.add(offered);
            });
  }

  @JsonRequest("textDocument/formatting")
  CompletableFuture<List<TextEdit>> format(DocumentFormattingParams params) {
    return session.each(
        params.getTextDocument(), view -> formatted(view, params.getOptions(), view.everything()));
  }

  @JsonRequest("textDocument/rangeFormatting")
  CompletableFuture<List<TextEdit>> formatRange(DocumentRangeFormattingParams params) {
    return session.each(
        params.getTextDocument(),
        view -> formatted(view, params.getOptions(), view.span(params.getRange())));
  }

  private Stream<TextEdit> formatted(View view, FormattingOptions options, Span range) {
    String indent =
        options.isInsertSpaces() ? " ".repeat(Math.clamp(options.getTabSize(), 1, 16)) : "\t";
    Formatter.Style style =
        new Formatter.Style(
            indent, session.settings.number("format.width", Formatter.Style.DEFAULT.width()));
    return Formatter.edits(view.analysis(), style).stream()
        .filter(edit -> range.touches(edit.span().end()))
        .flatMap(edit -> view.placed(edit.span(), place -> new TextEdit(place, edit.text())));
  }
}
