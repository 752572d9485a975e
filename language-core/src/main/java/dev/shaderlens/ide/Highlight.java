package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A name with what the analysis knows of it, for colouring beyond what a lexer can tell. */
public record Highlight(Span span, NameKind kind, boolean declares, boolean builtIn) {
  private static final Pattern LINE = Pattern.compile(".+");

  /** The names that lie within a range, in order. */
  public static List<Highlight> within(Analysis analysis, Span range) {
    List<Highlight> all = new ArrayList<>();
    for (Placed placed : analysis.overlapping(range)) {
      Map<Integer, Highlight> byStart = new TreeMap<>();
      for (Definition definition : placed.declaration().definitions()) {
        byStart.put(
            definition.name().start(),
            new Highlight(
                placed.absolute(definition.name()), NameKind.of(definition.symbol()), true, false));
      }
      for (Reference reference : placed.declaration().references()) {
        Symbol symbol = reference.symbol();
        byStart.putIfAbsent(
            reference.span().start(),
            new Highlight(
                placed.absolute(reference.span()),
                NameKind.of(symbol),
                false,
                symbol instanceof Symbol.Predeclared));
      }
      byStart.values().stream()
          .filter(name -> name.span.length() > 0 && range.contains(name.span))
          .forEach(all::add);
    }
    return all;
  }

  /** The keywords, numbers and comments within a range, with each line of a comment apart. */
  public static Stream<Highlight> lexical(Analysis analysis, Span range) {
    return analysis.language().tokens(analysis.text()).stream()
        .filter(token -> range.contains(token.span()))
        .flatMap(
            token ->
                switch (token.kind()) {
                  case KEYWORD ->
                      Stream.of(new Highlight(token.span(), NameKind.KEYWORD, false, false));
                  case NUMBER ->
                      Stream.of(new Highlight(token.span(), NameKind.NUMBER, false, false));
                  case COMMENT ->
                      LINE.matcher(token.text())
                          .results()
                          .map(
                              line ->
                                  new Highlight(
                                      new Span(line.start(), line.end())
                                          .shifted(token.span().start()),
                                      NameKind.COMMENT,
                                      false,
                                      false));
                  default -> Stream.empty();
                });
  }
}
