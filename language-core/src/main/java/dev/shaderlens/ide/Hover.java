package dev.shaderlens.ide;

import dev.shaderlens.constant.Values;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Special;
import java.util.List;
import java.util.Optional;

/** What to show for the name, word or expression under the pointer. */
public record Hover(Span span, RichText text) {
  public static Optional<Hover> at(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    Span character = new Span(cursor.at, cursor.at + 1);
    Optional<Reference> name = cursor.reference().filter(found -> found.span().contains(character));
    return name.map(found -> ofName(cursor, found))
        .or(() -> ofKeyword(cursor))
        .or(() -> cursor.reference().map(found -> ofName(cursor, found)))
        .or(() -> ofExpression(cursor, character))
        .filter(hover -> !hover.text.isEmpty())
        .map(hover -> new Hover(cursor.placed.absolute(hover.span), hover.text));
  }

  private static Hover ofName(Cursor cursor, Reference name) {
    Language language = cursor.language();
    if (!(name.symbol() instanceof Symbol.Predeclared(Word.Category category, String word))) {
      Symbols.Located located =
          Symbols.definition(cursor.analysis, cursor.placed, name.symbol()).orElse(null);
      return new Hover(
          name.span(),
          Descriptions.of(language, located == null ? name.symbol() : located.symbol(), located));
    }
    if (category != Word.Category.FUNCTION) {
      return new Hover(name.span(), describe(language, category, word).orElseGet(RichText::new));
    }
    List<Expr> around = cursor.around(name.span());
    Expr call = around.isEmpty() ? null : around.getLast();
    Resolved resolved =
        call != null && call.op() instanceof Op.Intrinsic intrinsic ? intrinsic.resolved() : null;
    RichText text = Descriptions.ofBuiltin(language, word, resolved);
    if (resolved != null && call != null && call.value() != null) {
      text.prose(
          "The value of this call is `" + Values.format(call.value(), language::spell) + "`.");
    }
    return new Hover(name.span(), text);
  }

  private static Optional<Hover> ofKeyword(Cursor cursor) {
    return cursor
        .word()
        .filter(token -> token.kind() == Token.Kind.KEYWORD)
        .flatMap(token ->
            describe(cursor.language(), Word.Category.KEYWORD, token.text())
                .map(text -> new Hover(token.span(), text)));
  }

  private static Optional<RichText> describe(
      Language language, Word.Category category, String name) {
    return language.words().stream()
        .filter(word -> word.category() == category && word.name().equals(name))
        .findFirst()
        .map(word -> Descriptions.of(language, word));
  }

  private static Optional<Hover> ofExpression(Cursor cursor, Span character) {
    List<Expr> around = cursor.around(character);
    if (around.isEmpty() || cursor.inComment()) {
      return Optional.empty();
    }
    // The outermost of those on one span has the type that a literal ends up with.
    Span innermost = around.getLast().span();
    Language language = cursor.language();
    return around.stream()
        .filter(e -> e.span().equals(innermost) && !(e.type() instanceof Special))
        .findFirst()
        .map(e -> Descriptions.withValue(language, language.spell(e.type().loaded()), e.value()))
        .map(text -> new Hover(innermost, text));
  }
}
