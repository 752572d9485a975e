package dev.shaderlens.lsp;

import dev.shaderlens.ide.Completion;
import dev.shaderlens.ide.Completion.Suggestion;
import dev.shaderlens.ide.ImportCompletion;
import dev.shaderlens.ide.NameKind;
import dev.shaderlens.ide.RichText;
import dev.shaderlens.text.Edit;
import dev.shaderlens.workspace.wesl.Wesl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Suggests what may be typed next. */
final class Completing {
  /** A longer list is narrowed by what is typed, and the editor asks again as typing goes on. */
  private static final int MOST_SUGGESTIONS = 500;

  /** Documentation comes at once for this many likely items, and on request for the others. */
  private static final int MOST_DOCUMENTED = 12;

  private static final String ITEM = "textDocument.completion.completionItem.";

  private final Session session;
  private List<Suggestion> lastSuggestions = List.of();

  Completing(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/completion")
  CompletableFuture<@Nullable CompletionList> completion(CompletionParams params) {
    String trigger = params.getContext() == null ? null : params.getContext().getTriggerCharacter();
    return session.first(
        params.getTextDocument(),
        whole -> {
          View view = whole.covering(params.getPosition());
          Wesl wesl = view.program().wesl();
          Optional<ImportCompletion> path =
              wesl == null
                  ? Optional.empty()
                  : ImportCompletion.inPath(wesl, view.offsetInFile(params.getPosition()));
          OptionalInt offset = view.offset(params.getPosition());
          return path.isPresent() || offset.isEmpty() || ":".equals(trigger)
              ? path.map(found -> list(view, found, ""))
              : inCode(view, offset.getAsInt(), "<".equals(trigger));
        });
  }

  private Optional<CompletionList> inCode(View view, int offset, boolean afterLess) {
    Completion completion = Completion.at(view.analysis(), offset);
    // After a `<` that compares, a list that nobody asked for would only be in the way.
    if (afterLess
        && completion.suggestions().stream().anyMatch(s -> s.kind() == NameKind.FUNCTION)) {
      return Optional.empty();
    }
    Wesl wesl = view.program().wesl();
    String typed = view.program().authored(completion.span().in(view.analysis().text()));
    return Optional.of(
        list(
            view,
            wesl == null
                ? new ImportCompletion(completion.suggestions(), Map.of())
                : ImportCompletion.inCode(wesl, completion.suggestions(), typed),
            typed));
  }

  private CompletionList list(View view, ImportCompletion found, String typed) {
    List<Suggestion> all = found.suggestions();
    boolean narrowed = all.size() > MOST_SUGGESTIONS;
    lastSuggestions =
        narrowed
            ? all.stream()
                .filter(s -> Fuzzy.matches(typed, s.label()))
                .limit(MOST_SUGGESTIONS)
                .toList()
            : all;
    boolean snippets = session.can(ITEM + "snippetSupport");
    List<CompletionItem> items = new ArrayList<>();
    int documented = 0;
    for (Suggestion suggestion : lastSuggestions) {
      CompletionItem item = new CompletionItem(suggestion.label());
      item.setKind(Kinds.completion(suggestion.kind()));
      item.setDetail(suggestion.detail().isEmpty() ? null : suggestion.detail());
      item.setSortText(Integer.toString(1000 + items.size()));
      if (snippets && suggestion.snippet() != null) {
        item.setInsertText(suggestion.snippet());
        item.setInsertTextFormat(InsertTextFormat.Snippet);
      }
      Edit importing = found.imports().get(suggestion);
      item.setAdditionalTextEdits(importing == null ? null : List.of(view.editInFile(importing)));
      boolean likely = suggestion.label().startsWith(typed) && documented++ < MOST_DOCUMENTED;
      items.add(likely ? documented(item, suggestion) : item);
    }
    // Longer swizzles and imports are offered only once their start is typed.
    return new CompletionList(
        narrowed
            || (typed.isEmpty() && view.program().wesl() != null)
            || all.stream().anyMatch(s -> s.kind() == NameKind.MEMBER),
        items);
  }

  @JsonRequest("completionItem/resolve")
  CompletableFuture<CompletionItem> resolve(CompletionItem item) {
    return session.answer(() ->
        lastSuggestions.stream()
            .filter(s ->
                s.label().equals(item.getLabel())
                    && (item.getDetail() == null || s.detail().equals(item.getDetail())))
            .findFirst()
            .map(suggestion -> documented(item, suggestion))
            .orElse(item));
  }

  private CompletionItem documented(CompletionItem item, Suggestion suggestion) {
    RichText text = suggestion.documentation().get();
    if (!text.isEmpty()) {
      item.setDocumentation(session.markup(ITEM + "documentationFormat", text));
    }
    return item;
  }
}
