package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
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
    List<Highlight> all = new ArrayList<>();
    for (Placed placed : analysis.overlapping(range)) {
      for (Token token : analysis.language().tokens(placed.declaration().text())) {
        Span span = placed.absolute(token.span());
        if (range.contains(span)) {
          addLexical(token, span, all);
        }
      }
    }
    return all.stream();
  }

  private static void addLexical(Token token, Span span, List<Highlight> all) {
    switch (token.kind()) {
      case KEYWORD -> all.add(new Highlight(span, NameKind.KEYWORD, false, false));
      case NUMBER -> all.add(new Highlight(span, NameKind.NUMBER, false, false));
      case COMMENT -> {
        for (Matcher line = LINE.matcher(token.text()); line.find(); ) {
          Span part = new Span(line.start(), line.end()).shifted(span.start());
          all.add(new Highlight(part, NameKind.COMMENT, false, false));
        }
      }
      default -> {}
    }
  }
}
