package dev.shaderlens.lsp;

import dev.shaderlens.ide.CallHierarchy;
import dev.shaderlens.ide.Outline;
import dev.shaderlens.ide.Symbols;
import dev.shaderlens.ide.Usages;
import dev.shaderlens.model.Analysis;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TypeDefinitionParams;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Getting around: definitions, uses, callers, and symbols by name. */
final class Navigation {
  private static final int MOST_WORKSPACE_SYMBOLS = 2000;

  private final Session session;

  Navigation(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/definition")
  CompletableFuture<@Nullable List<Location>> definition(DefinitionParams params) {
    return session.first(
        params.getTextDocument(),
        view ->
            Optional.of(
                    Usages.declarations(view.program(), view.offsetInFile(params.getPosition()))
                        .stream()
                        .map(view::location)
                        .toList())
                .filter(found -> !found.isEmpty()));
  }

  @JsonRequest("textDocument/typeDefinition")
  CompletableFuture<@Nullable List<Location>> typeDefinition(TypeDefinitionParams params) {

    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            Symbols.typeDefinition(view.analysis(), offset)
                .flatMap(found -> view.location(found.name()))
                .map(List::of));
  }

  @JsonRequest("textDocument/references")
  CompletableFuture<@Nullable List<Location>> references(ReferenceParams params) {
    boolean declarations =
        params.getContext() == null || params.getContext().isIncludeDeclaration();
    return listAt(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            Stream.concat(
                    Symbols.occurrences(view.analysis(), offset).stream()
                        .filter(use -> declarations || use.role() != Symbols.Role.DECLARES)
                        .flatMap(use -> view.location(use.span()).stream()),
                    view.usages(params.getPosition(), true).stream()
                        .filter(site -> declarations || !site.declares())
                        .map(site -> view.location(site.origin())))
                .distinct());
  }

  @JsonRequest("textDocument/documentHighlight")
  CompletableFuture<@Nullable List<DocumentHighlight>> highlights(DocumentHighlightParams params) {
    return listAt(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            Symbols.occurrences(view.analysis(), offset).stream()
                .flatMap(use ->
                    view.placed(
                        use.span(),
                        range ->
                            new DocumentHighlight(
                                range,
                                use.role() == Symbols.Role.READS
                                    ? DocumentHighlightKind.Read
                                    : DocumentHighlightKind.Write))));
  }

  @JsonRequest("textDocument/prepareCallHierarchy")
  CompletableFuture<@Nullable List<CallHierarchyItem>> callHierarchy(
      CallHierarchyPrepareParams params) {
    return listAt(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            CallHierarchy.functionAt(view.analysis(), offset).stream()
                .flatMap(function -> item(view, function)));
  }

  @JsonRequest("callHierarchy/incomingCalls")
  CompletableFuture<@Nullable List<CallHierarchyIncomingCall>> incomingCalls(
      CallHierarchyIncomingCallsParams params) {
    return calls(params.getItem(), CallHierarchy::incoming, CallHierarchyIncomingCall::new);
  }

  @JsonRequest("callHierarchy/outgoingCalls")
  CompletableFuture<@Nullable List<CallHierarchyOutgoingCall>> outgoingCalls(
      CallHierarchyOutgoingCallsParams params) {
    return calls(params.getItem(), CallHierarchy::outgoing, CallHierarchyOutgoingCall::new);
  }

  private <T> CompletableFuture<@Nullable List<T>> calls(
      CallHierarchyItem from,
      BiFunction<Analysis, Integer, List<CallHierarchy.Calls>> find,
      BiFunction<CallHierarchyItem, List<Range>, T> make) {
    return listAt(
        new TextDocumentIdentifier(from.getUri()),
        from.getSelectionRange().getStart(),
        (view, offset) ->
            find.apply(view.analysis(), offset).stream()
                .flatMap(calls -> {
                  List<Range> sites =
                      calls.sites().stream()
                          .flatMap(site -> view.location(site).stream())
                          .map(Location::getRange)
                          .toList();
                  return item(view, calls.function()).map(item -> make.apply(item, sites));
                }));
  }

  private static Stream<CallHierarchyItem> item(View view, Outline function) {
    return view.location(function.nameSpan()).stream()
        .map(name -> {
          Range whole = view.location(function.whole()).orElse(name).getRange();
          CallHierarchyItem item =
              new CallHierarchyItem(
                  view.program().authored(function.name()),
                  SymbolKind.Function,
                  name.getUri(),
                  whole,
                  name.getRange());
          item.setDetail(function.detail());
          return item;
        });
  }

  @JsonRequest("textDocument/documentSymbol")
  CompletableFuture<List<Object>> documentSymbols(DocumentSymbolParams params) {
    boolean nested = session.can("textDocument.documentSymbol.hierarchicalDocumentSymbolSupport");
    return session.each(
        params.getTextDocument(),
        view ->
            Outline.of(view.analysis()).stream()
                .<Object>flatMap(
                    outline -> nested ? nested(view, outline) : flat(view, outline, null)));
  }

  private Stream<DocumentSymbol> nested(View view, Outline outline) {
    List<DocumentSymbol> members =
        outline.members().stream().flatMap(member -> nested(view, member)).toList();
    return view.placed(
        outline.nameSpan(),
        name ->
            new DocumentSymbol(
                view.program().authored(outline.name()),
                Kinds.symbol(session, outline.kind()),
                view.range(outline.whole()).orElse(name),
                name,
                view.program().authored(outline.detail()),
                members));
  }

  private Stream<WorkspaceSymbol> flat(View view, Outline outline, @Nullable String container) {
    return Stream.concat(
        view.placed(
            outline.nameSpan(),
            range ->
                new WorkspaceSymbol(
                    view.program().authored(outline.name()),
                    Kinds.symbol(session, outline.kind()),
                    Either.forLeft(new Location(view.uri(), range)),
                    container)),
        outline.members().stream().flatMap(member -> flat(view, member, outline.name())));
  }

  @JsonRequest("workspace/symbol")
  CompletableFuture<List<WorkspaceSymbol>> workspaceSymbols(WorkspaceSymbolParams params) {
    return session.stepwise(
        () -> session.workspace.filesUnder(session.folders),
        (URI file) ->
            session.views(file).stream()
                .flatMap(view ->
                    Outline.of(view.analysis()).stream()
                        .flatMap(outline -> flat(view, outline, null)))
                .filter(symbol -> Fuzzy.matches(params.getQuery(), symbol.getName())),
        MOST_WORKSPACE_SYMBOLS);
  }

  private <T> CompletableFuture<@Nullable List<T>> listAt(
      TextDocumentIdentifier document,
      Position position,
      BiFunction<View, Integer, Stream<T>> find) {
    return session.at(
        document, position, (view, offset) -> Optional.of(find.apply(view, offset).toList()));
  }
}
