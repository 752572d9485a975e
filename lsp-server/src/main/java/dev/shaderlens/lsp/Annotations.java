package dev.shaderlens.lsp;

import dev.shaderlens.ide.ColorLiteral;
import dev.shaderlens.ide.InlayHint.Kind;
import dev.shaderlens.ide.Regions;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Color;
import org.eclipse.lsp4j.ColorInformation;
import org.eclipse.lsp4j.ColorPresentation;
import org.eclipse.lsp4j.ColorPresentationParams;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SelectionRange;
import org.eclipse.lsp4j.SelectionRangeParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensRangeParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** What an editor draws over and beside the text: colours of names, hints, swatches and folds. */
final class Annotations {
  private final Session session;

  Annotations(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/semanticTokens/full")
  CompletableFuture<SemanticTokens> semanticTokens(SemanticTokensParams params) {
    return session.answer(() ->
        TokenEncoder.encode(session.views(params.getTextDocument().getUri()), View::everything));
  }

  @JsonRequest("textDocument/semanticTokens/range")
  CompletableFuture<SemanticTokens> semanticTokensInRange(SemanticTokensRangeParams params) {
    return session.answer(() ->
        TokenEncoder.encode(
            session.views(params.getTextDocument().getUri()),
            view -> view.span(params.getRange())));
  }

  @JsonRequest("textDocument/inlayHint")
  CompletableFuture<List<InlayHint>> inlayHints(InlayHintParams params) {
    return session.each(
        params.getTextDocument(),
        view ->
            dev.shaderlens.ide.InlayHint.within(view.analysis(), view.span(params.getRange()))
                .stream()
                .filter(hint ->
                    session.settings.isOn(
                        "inlayHints." + hint.kind().name().toLowerCase(Locale.ROOT) + "s", true))
                .flatMap(hint ->
                    view.placed(
                        Span.at(hint.offset()),
                        range ->
                            inlayHint(
                                range.getStart(),
                                view.program().authored(hint.label()),
                                hint.kind()))));
  }

  private static InlayHint inlayHint(Position position, String label, Kind kind) {
    InlayHint hint = new InlayHint(position, Either.forLeft(label));
    switch (kind) {
      case TYPE -> hint.setKind(InlayHintKind.Type);
      case PARAMETER -> {
        hint.setKind(InlayHintKind.Parameter);
        hint.setPaddingRight(true);
      }
      case OFFSET -> hint.setPaddingLeft(true);
    }
    return hint;
  }

  @JsonRequest("textDocument/documentColor")
  CompletableFuture<List<ColorInformation>> colors(DocumentColorParams params) {
    return session.each(
        params.getTextDocument(),
        view ->
            ColorLiteral.in(view.analysis()).stream()
                .flatMap(literal ->
                    view.placed(
                        literal.span(),
                        range -> new ColorInformation(range, color(literal.channels())))));
  }

  private static Color color(List<Double> channels) {
    return new Color(
        channels.get(0),
        channels.get(1),
        channels.get(2),
        channels.size() > 3 ? channels.get(3) : 1);
  }

  @JsonRequest("textDocument/colorPresentation")
  CompletableFuture<@Nullable List<ColorPresentation>> colorPresentations(
      ColorPresentationParams params) {
    Color color = params.getColor();
    return session.at(
        params.getTextDocument(),
        params.getRange().getStart(),
        (view, offset) -> {
          String numbers =
              ColorLiteral.respell(
                  view.analysis(),
                  offset,
                  List.of(color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha()));
          return Optional.of(
              List.of(new ColorPresentation(numbers, new TextEdit(params.getRange(), numbers))));
        });
  }

  @JsonRequest("textDocument/foldingRange")
  CompletableFuture<List<FoldingRange>> folds(FoldingRangeRequestParams params) {
    return session.each(
        params.getTextDocument(),
        view ->
            Regions.folds(view.analysis()).stream()
                .flatMap(fold -> view.placed(fold.span(), range -> fold(range, fold.isComment())))
                .filter(fold -> fold.getEndLine() > fold.getStartLine()));
  }

  /** A closing bracket stays in sight, because {@code else} may follow it. */
  private static FoldingRange fold(Range range, boolean isComment) {
    FoldingRange fold =
        new FoldingRange(
            range.getStart().getLine(), range.getEnd().getLine() - (isComment ? 0 : 1));
    fold.setKind(isComment ? FoldingRangeKind.Comment : null);
    return fold;
  }

  @JsonRequest("textDocument/selectionRange")
  CompletableFuture<List<SelectionRange>> selections(SelectionRangeParams params) {
    return session.answer(() -> {
      List<View> views = session.views(params.getTextDocument().getUri());
      return params.getPositions().stream().map(position -> selection(views, position)).toList();
    });
  }

  private static SelectionRange selection(List<View> views, Position position) {
    SelectionRange inner = null;
    for (View view : views) {
      for (int offset : view.offset(position).stream().toArray()) {
        for (Span span : Regions.selections(view.analysis(), offset).reversed()) {
          Optional<Range> range = view.range(span);
          inner = range.isPresent() ? new SelectionRange(range.get(), inner) : inner;
        }
      }
    }
    return inner != null ? inner : new SelectionRange(new Range(position, position), null);
  }
}
