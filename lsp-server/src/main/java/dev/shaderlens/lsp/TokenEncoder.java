package dev.shaderlens.lsp;

import dev.shaderlens.ide.Highlight;
import dev.shaderlens.ide.NameKind;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Packs highlighted names into LSP's semantic tokens. */
final class TokenEncoder {
  static final SemanticTokensLegend LEGEND =
      new SemanticTokensLegend(
          Arrays.stream(NameKind.values()).map(Kinds::token).distinct().toList(),
          List.of(
              SemanticTokenModifiers.Declaration,
              SemanticTokenModifiers.Readonly,
              SemanticTokenModifiers.DefaultLibrary));

  private record Placed(Range range, NameKind kind, int modifiers) {
    static Placed of(Range range, Highlight name) {
      boolean readonly = name.kind() == NameKind.VALUE || name.kind() == NameKind.CONSTANT;
      return new Placed(
          range,
          name.kind(),
          (name.declares() ? 1 : 0) | (readonly ? 2 : 0) | (name.builtIn() ? 4 : 0));
    }
  }

  private TokenEncoder() {}

  static SemanticTokens encode(List<View> views, Function<View, Span> wanted) {
    List<Placed> names =
        views.stream()
            .flatMap(view ->
                names(view, wanted.apply(view))
                    .flatMap(name -> view.placed(name.span(), range -> Placed.of(range, name))))
            .filter(placed -> placed.range.getStart().getLine() == placed.range.getEnd().getLine())
            .distinct()
            .sorted(
                Comparator.comparingInt((Placed p) -> p.range.getStart().getLine())
                    .thenComparingInt(p -> p.range.getStart().getCharacter()))
            .toList();
    List<Integer> data = new ArrayList<>(names.size() * 5);
    Position last = new Position(0, 0);
    for (Placed placed : names) {
      Position start = placed.range.getStart();

      data.add(start.getLine() - last.getLine());
      data.add(
          start.getCharacter() - (start.getLine() == last.getLine() ? last.getCharacter() : 0));
      data.add(placed.range.getEnd().getCharacter() - start.getCharacter());
      data.add(LEGEND.getTokenTypes().indexOf(Kinds.token(placed.kind)));
      data.add(placed.modifiers);
      last = start;
    }
    return new SemanticTokens(data);
  }

  /** Inside a string of host code, the editor's own grammar colours nothing. */
  private static Stream<Highlight> names(View view, Span range) {
    Stream<Highlight> names = Highlight.within(view.analysis(), range).stream();
    return view.program().embedded()
        ? Stream.concat(names, Highlight.lexical(view.analysis(), range))
        : names;
  }
}
