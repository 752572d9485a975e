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
    // At the seam of two declarations, only the later one can have a word under the cursor.
    Placed later = analysis.at(offset + 1);
    boolean seam =
        offset > 0
            && later.start() == offset
            && ";}".indexOf(analysis.text().charAt(offset - 1)) >= 0;
    this.placed = seam ? later : analysis.at(offset);
    this.at = offset - placed.start();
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

  boolean inComment() {
    return tokens().stream()
        .filter(t -> t.kind() == Token.Kind.COMMENT && t.span().start() < at)
        .anyMatch(t -> at < t.span().end() || (at == t.span().end() && !t.text().endsWith("*/")));
  }

  /** The name that the cursor touches, whether it is used or declared there. */
  Optional<Reference> reference() {
    return referenceAt(at);
  }

  Optional<Reference> referenceAt(int offset) {
    return Symbols.names(declaration()).filter(name -> name.span().touches(offset)).findFirst();
  }

  /** The expressions that contain a span, outermost first. */
  List<Expr> around(Span span) {
    List<Expr> found = new ArrayList<>();
    declaration()
        .forEachExpression(
            expression -> {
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
      if (definition.scope() != null
          && definition.scope().touches(at)
          && hidden.add(definition.symbol().name())) {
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

  /** The function that the cursor is in. */
  Optional<Item.Function> function() {
    return declaration().functions().findFirst();
  }
}
