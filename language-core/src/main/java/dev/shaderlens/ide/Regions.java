package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * Stretches of a file that belong together: those that fold, and those that a selection grows
 * through.
 */
public final class Regions {
  public record Fold(Span span, boolean isComment) {}

  private Regions() {}

  /** Pairs of brackets and runs of comments that cover several lines. */
  public static List<Fold> folds(Analysis analysis) {
    Lines lines = analysis.lines();
    List<Fold> folds = new ArrayList<>();
    for (Placed placed : analysis.declarations()) {
      List<Token> tokens = analysis.language().tokens(placed.declaration().text());
      brackets(tokens).forEach(pair -> folds.add(new Fold(placed.absolute(pair), false)));
      Span run = null;
      for (Token token : tokens) {
        Span span = placed.absolute(token.span());
        if (token.kind() != Token.Kind.COMMENT || !DocComments.startsLine(placed, token)) {
          run = null;
          continue;
        }
        if (run != null && lines.line(span.start()) == lines.line(run.end()) + 1) {
          span = folds.removeLast().span.to(span);
        }
        folds.add(new Fold(span, true));
        run = span;
      }
    }
    folds.removeIf(fold -> lines.line(fold.span.start()) == lines.line(fold.span.end()));
    folds.sort(Comparator.comparingInt(fold -> fold.span.start()));
    return folds;
  }

  /** The stretches around an offset, each inside the next. */
  public static List<Span> selections(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    List<Span> spans = new ArrayList<>(brackets(cursor.tokens()));
    cursor.tokens().stream()
        .filter(t -> t.kind() != Token.Kind.PUNCTUATION)
        .forEach(t -> spans.add(t.span()));
    cursor.declaration().forEachExpression(expression -> spans.add(expression.span()));
    cursor.declaration().definitions().forEach(definition -> spans.add(definition.whole()));
    cursor.function().ifPresent(function -> addStatements(function.body(), spans));
    List<Span> chain = new ArrayList<>();
    spans.stream()
        .filter(span -> span.touches(cursor.at) && span.length() > 0)
        .distinct()
        .sorted(Comparator.comparingInt(Span::length))
        .map(cursor.placed::absolute)
        .filter(span -> chain.isEmpty() || span.contains(chain.getLast()))
        .forEachOrdered(chain::add);
    return chain;
  }

  private static void addStatements(Stmt statement, List<Span> spans) {
    spans.add(statement.span());
    statement.forEachChild(child -> addStatements(child, spans), _ -> {});
  }

  private static List<Span> brackets(List<Token> tokens) {
    List<Span> pairs = new ArrayList<>();
    Deque<Span> open = new ArrayDeque<>();
    for (Token token : tokens) {
      if (token.opens()) {
        open.push(token.span());
      } else if (token.closes() && !open.isEmpty()) {
        pairs.add(open.pop().to(token.span()));
      }
    }
    return pairs;
  }
}
