package dev.shaderlens.lsp;

import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.wesl.Disguise;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Formats a document, or a range of it. */
final class Formatting {
  private final Session session;

  Formatting(Session session) {
    this.session = session;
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
