package dev.shaderlens.lsp;

import dev.shaderlens.ide.Rename;
import dev.shaderlens.ide.Usages;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Renames a symbol in every file that names it. */
final class Renaming {
  private final Session session;

  Renaming(Session session) {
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
              .or(() ->
                  Optional.of(
                      session.encoding.range(
                          file.lines(),
                          Words.at(file.lines().text(), view.offsetInFile(params.getPosition())))));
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
        .map(edit -> {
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
}
