package dev.shaderlens.lsp;

import dev.shaderlens.ide.Actions;
import dev.shaderlens.ide.Rename;
import dev.shaderlens.ide.Usages;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.PreludeOffer;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Words;
import dev.shaderlens.workspace.wesl.Disguise;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** The requests that answer with edits: rename, code actions and formatting. */
final class Changes {
  /** Sibling files are searched for only so many unknown names at a time. */
  private static final int MOST_SEARCHES = 5;

  private final Session session;

  Changes(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/prepareRename")
  CompletableFuture<@Nullable Range> prepareRename(PrepareRenameParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) -> {
          Span name = unlessRefused(() -> Rename.prepare(view.analysis(), offset));
          SourceFile file = view.program().file();
          // A name in an import is not in the analysed text.
          return view.range(name)
              .or(
                  () ->
                      Optional.of(
                          session.encoding.range(
                              file.lines(),
                              Words.at(
                                  file.lines().text(), view.offsetInFile(params.getPosition())))));
        });
  }

  @JsonRequest("textDocument/rename")
  CompletableFuture<@Nullable WorkspaceEdit> rename(RenameParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) -> unlessRefused(() -> renamed(view, offset, params)));
  }

  private static Optional<WorkspaceEdit> renamed(View view, int offset, RenameParams params) {
    String name = params.getNewName();
    List<Edit> own = Rename.edits(view.analysis(), offset, name);
    List<Usages.Site> sites =
        view.usages(params.getPosition(), false).stream()
            .filter(site -> view.program().wesl() != null || site.program().wesl() != null)
            .toList();
    Rename.check(sites, name);
    // Linked text spells an alias like the name that it stands for, so there only the sites count.
    return view.edit(view.program().wesl() == null ? own : List.of())
        .map(
            edit -> {
              for (Usages.Site site : sites) {
                Location place = view.location(site.origin());
                edit.getChanges()
                    .computeIfAbsent(place.getUri(), _ -> new ArrayList<>())
                    .add(new TextEdit(place.getRange(), name));
              }
              edit.getChanges().replaceAll((_, edits) -> edits.stream().distinct().toList());
              return edit;
            })
        .filter(edit -> !edit.getChanges().isEmpty());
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
          List<dev.shaderlens.diagnostic.Diagnostic> here = view.diagnosticsAt(params.getRange());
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
              .filter(
                  offer ->
                      offer.old() != null
                          || session
                              .capabilities
                              .texts("workspace.workspaceEdit.resourceOperations")
                              .contains("create"))
              .map(this::prelude)
              .forEach(actions::add);
          if (only != null) {
            Actions.upgrade(view.program().diagnostics())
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

  private static Stream<CodeAction> imports(View view, dev.shaderlens.diagnostic.Diagnostic cause) {
    return Actions.imports(view.program(), cause).stream()
        .map(
            fix -> {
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
        params.getTextDocument(), view -> formatted(view, params.getOptions(), null));
  }

  @JsonRequest("textDocument/rangeFormatting")
  CompletableFuture<List<TextEdit>> formatRange(DocumentRangeFormattingParams params) {
    return session.each(
        params.getTextDocument(), view -> formatted(view, params.getOptions(), params.getRange()));
  }

  private Stream<TextEdit> formatted(View view, FormattingOptions options, @Nullable Range range) {
    if (view.program().embedded()) {
      return Stream.empty();
    }
    String indent =
        options.isInsertSpaces() ? " ".repeat(Math.clamp(options.getTabSize(), 1, 16)) : "\t";
    Formatter.Style style =
        new Formatter.Style(
            indent, session.settings.number("format.width", Formatter.Style.DEFAULT.width()));
    // The file alone is formatted, as on the command line, whatever its program is put together
    // from.
    Lines lines = view.program().file().lines();
    Span wanted =
        range == null ? new Span(0, lines.text().length()) : session.encoding.span(lines, range);
    Analysis alone =
        view.analysis()
            .language()
            .analyze(
                Disguise.asWgsl(view.analysis().language(), lines),
                new Language.Options("", view.analysis().kind()),
                view.analysis());
    return Formatter.edits(alone, style).stream()
        .filter(edit -> wanted.touches(edit.span().end()))
        .map(edit -> new TextEdit(session.encoding.range(lines, edit.span()), edit.text()));
  }
}
