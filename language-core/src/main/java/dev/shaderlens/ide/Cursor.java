package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place in an analysed file, and what is there. Spans that it gives are relative to its
 * declaration.
 */
final class Cursor {
  final Analysis analysis;
  final Placed placed;

  /** The offset within the declaration. */
  final int at;

  private @Nullable List<Token> tokens;

  Cursor(Analysis analysis, int offset) {
    this.analysis = analysis;
    this.placed = owner(analysis, offset);
    this.at = offset - placed.start();
  }

  private static Placed owner(Analysis analysis, int offset) {
    Placed later = analysis.at(offset + 1);
    String text = analysis.text();
    // At the seam of two declarations, only the later one can have a word under the cursor.
    if (offset > 0
        && offset < text.length()
        && later.start() == offset
        && ";}".indexOf(text.charAt(offset - 1)) >= 0) {
      return later;
    }
    // The blank space after an unfinished declaration is where its author goes on.
    Placed earlier = analysis.at(later.start());
    boolean blank = text.substring(later.start(), Math.min(offset + 1, text.length())).isBlank();
    return later.start() == offset || (blank && earlier.declaration().hasSyntaxErrors())
        ? earlier
        : later;
  }

  Language language() {
    return analysis.language();
  }

  Declaration declaration() {
    return placed.declaration();
  }

  List<Token> tokens() {
    if (tokens == null) {
      tokens = language().tokens(declaration().text());
    }
    return tokens;
  }

  /** The tokens that end by an offset, without comments. */
  List<Token> codeBefore(int end) {
    return tokens().stream()
        .filter(t -> t.span().end() <= end && t.kind() != Token.Kind.COMMENT)
        .toList();
  }

  /** The name or keyword that the cursor touches. */
  Optional<Token> word() {
    return tokens().stream().filter(t -> t.span().touches(at) && t.isWord()).findFirst();
  }

  boolean inNumber() {
    return tokens().stream()
        .anyMatch(
            t -> t.kind() == Token.Kind.NUMBER && t.span().start() < at && at <= t.span().end());
  }

  boolean inComment() {
    return tokens().stream()
        .filter(t -> t.kind() == Token.Kind.COMMENT && t.span().start() < at)
        .anyMatch(t -> at < t.span().end() || (at == t.span().end() && !t.text().endsWith("*/")));
  }

  /** The name that the cursor touches, whether it is used or declared there. */
  Optional<Reference> reference() {
    return Symbols.names(declaration()).filter(name -> name.span().touches(at)).findFirst();
  }

  /** The expressions that contain a span, outermost first. */
  List<Expr> around(Span span) {
    List<Expr> found = new ArrayList<>();
    declaration()
        .forEachExpression(expression -> {
          if (expression.span().contains(span)) {
            found.add(expression);
          }
        });
    found.sort(Comparator.comparingInt(expression -> -expression.span().length()));
    return found;
  }

  /** The expression that the tokens before an offset end with, before any implicit conversion. */
  Optional<Expr> endingAt(int end) {
    List<Expr> found =
        around(new Span(end - 1, end)).stream().filter(e -> e.span().end() == end).toList();
    return found.stream()
        .filter(e -> e.span().equals(found.getFirst().span()))
        .reduce((_, inner) -> inner);
  }

  /** The program's own symbols that can be named here, innermost first. */
  List<Symbols.Located> visible() {
    List<Symbols.Located> visible = new ArrayList<>();
    Set<String> hidden = new HashSet<>();
    for (Definition definition : declaration().definitions().reversed()) {
      if (isInScope(definition) && hidden.add(definition.symbol().name())) {
        visible.add(new Symbols.Located(placed, definition));
      }
    }
    for (Placed other : analysis.declarations()) {
      if (other.start() <= placed.start() || language().allowsForwardReferences()) {
        for (Definition definition : other.declaration().definitions()) {
          if (definition.isGlobal() && !hidden.contains(definition.symbol().name())) {
            visible.add(new Symbols.Located(other, definition));
          }
        }
      }
    }
    return visible;
  }

  private boolean isInScope(Definition local) {
    String text = declaration().text();
    int here = Math.min(at, text.length());
    Span scope = local.scope();
    // A declaration that has not reached its semicolon is still being typed.
    return scope != null
        && scope.touches(here)
        && (text.startsWith(";", scope.start() - 1)
            || !text.substring(scope.start(), here).isBlank());
  }

  /**
   * The type of what ends with a token. In a statement that was given up on, a name still has one.
   */
  Type typeEndingWith(Token last) {
    return endingAt(last.span().end())
        .map(expression -> expression.type().loaded())
        .or(() ->
            visible().stream()
                .map(Symbols.Located::symbol)
                .filter(s -> last.is(s.name()))
                .findFirst()
                .map(Symbols::typeOf))
        .orElse(Special.ERROR);
  }

  /** The function that the cursor is in. */
  Optional<Item.Function> function() {
    return declaration().functions().findFirst();
  }
}
